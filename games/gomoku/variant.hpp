#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "games/gomoku/grid.hpp"

namespace ply::gomoku {

/// What wins, and what is forbidden: all that the values of the option `rule` differ in.
struct Variant {
  std::array<bool, 2> needs_exactly_five{};  ///< By colour.
  bool can_be_shut_in = false;  ///< A row with an opposing stone at both ends does not win.
  bool has_fouls = false;       ///< Black has forbidden points, and either side may pass.

  /// "freestyle", "standard", "renju" or "caro".
  static Variant named(std::string_view rule);

  bool wins(const Grid& grid, Run run, Stone colour) const;

  /// The winning runs that a stone of `colour` on `point` is part of, or would be.
  std::vector<Run> fives_through(const Grid& grid, Point point, Stone colour) const;

  /// Every winning run of `colour`, once.
  std::vector<Run> fives(const Grid& grid, Stone colour) const;

  bool operator==(const Variant&) const = default;
};

}  // namespace ply::gomoku
