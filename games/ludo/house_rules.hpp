#pragma once

#include <cstdint>

#include "engine/core/game.hpp"
#include "games/ludo/track.hpp"

namespace ply::ludo {

/// The rule for two tokens of one colour on one square.
enum class Pairs : std::uint8_t { allowed, wall, forbidden };

/// The rule for a roll that would pass the finish.
enum class Finish : std::uint8_t { exact, bounce, any };

/// The options of a game, in the form that the rules use.
struct HouseRules {
  explicit HouseRules(const Options& options);

  bool enters_on(int die) const { return die == 6 || (die == 1 && enters_on_one); }
  bool is_safe(Square square) const { return (safe_squares & only(square)) != 0; }

  bool enters_on_one;
  int tries;
  bool rolls_again_on_capture;
  bool rolls_again_on_finish;
  bool loses_third_six;
  Squares safe_squares;
  Pairs pairs;
  Finish finish;
  int tokens;
  bool plays_on;
  Seat first;
};

/// Declares the game, with its options and presets.
const GameInfo& game_info();

}  // namespace ply::ludo
