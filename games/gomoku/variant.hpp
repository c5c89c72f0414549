#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/gomoku/grid.hpp"

namespace ply::gomoku {

/// In revision 1 renju allows a pass from the first move, and in caro a blocked six does not win.
inline constexpr int newest_revision = 2;

/// The rows that do not win if opposing stones touch both their ends.
enum class BlockedRows : std::uint8_t { none, exactly_five, five_or_more };

/// The rows that win and the moves that are forbidden under one value of the option `rule`.
struct Variant {
  std::array<bool, 2> needs_exactly_five{};  ///< Indexed by colour.
  BlockedRows blocked_rows = BlockedRows::none;
  bool has_fouls = false;  ///< Black has forbidden points, and either side may pass.

  /// `rule` is "freestyle", "standard", "renju" or "caro".
  static Variant named(std::string_view rule, int revision = newest_revision);

  /// `length` must be five or more.
  bool can_be_blocked(int length) const {
    return blocked_rows == BlockedRows::five_or_more ||
           (blocked_rows == BlockedRows::exactly_five && length == five);
  }

  bool wins(const Grid& grid, Run run, Stone colour) const;

  /// The winning runs that a stone of `colour` on `point` is part of, or would be.
  std::vector<Run> fives_through(const Grid& grid, Point point, Stone colour) const;

  /// Every winning run of `colour`, once.
  std::vector<Run> fives(const Grid& grid, Stone colour) const;

  bool operator==(const Variant&) const = default;
};

}  // namespace ply::gomoku
