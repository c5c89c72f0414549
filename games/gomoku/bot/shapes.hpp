#pragma once

#include <array>
#include <cstdint>

#include "games/gomoku/variant.hpp"

namespace ply::gomoku {

/// The shape that a stone on an empty point would make along one line. Each is defined by what one
/// more stone could turn it into: a four into five, an open three into an open four, and a three
/// only into a four. The wide kinds can do that in more ways.
enum class Shape : std::uint8_t {
  dead,
  one,
  open_one,
  two,
  wide_two,
  narrow_open_two,
  open_two,
  wide_open_two,
  three,
  wide_three,
  open_three,
  wide_open_three,
  four,
  open_four,  ///< No single stone can stop it.
  five,
  foul,  ///< In renju, Black's overline, or two fours on this one line.
};
inline constexpr int shape_count = 16;

/// Eleven points of a line as two bits each, a `Stone`, with the point in question in the middle.
using Window = std::uint32_t;

/// How far a window reaches to either side.
inline constexpr int window_reach = 5;

/// The shape in the middle of every window, for one colour under one variant.
class ShapeTable {
 public:
  ShapeTable(const Variant& variant, Stone colour);

  Shape operator[](Window window) const {
    const int low = low_arms_[window % arm_values];
    const int high = high_arms_[(window >> (2U * window_reach + 2U)) % arm_values];
    return shapes_[low][high];
  }

  /// An arm is the half of a window on one side of the middle. Points beyond an opposing stone or
  /// the edge do not matter, which leaves few enough kinds of arm for the table to fit the L1
  /// cache.
  static constexpr int arm_kinds = 94;

 private:
  static constexpr Window arm_values = 1U << (2U * window_reach);

  std::array<std::uint8_t, arm_values> low_arms_{};
  std::array<std::uint8_t, arm_values> high_arms_{};
  std::array<std::array<Shape, arm_kinds>, arm_kinds> shapes_{};
};

}  // namespace ply::gomoku
