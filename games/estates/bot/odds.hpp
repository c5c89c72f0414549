#pragma once

#include <array>
#include <cstdint>

#include "games/estates/town.hpp"

namespace ply::estates {

enum class JailPolicy : bool { pay_at_once, stay };

/// In the long run, how many of a million rolls end on each space. Cards are taken to be drawn with
/// replacement. The sums are in integers, so that a bot chooses the same on every platform.
struct Odds {
  static constexpr int rolls = 1'000'000;

  std::array<int, space_count> spaces{};  ///< The jail's own space counts visits only.
  int in_jail = 0;
};

Odds landing_odds(const Town& town, JailPolicy policy);

}  // namespace ply::estates
