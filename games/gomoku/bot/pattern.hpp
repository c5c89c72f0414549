#pragma once

#include <cstdint>

#include "games/gomoku/bot/shapes.hpp"

namespace ply::gomoku {

/// The shapes of one colour on the four lines through a point, as four bits each.
using Pattern = std::uint16_t;

constexpr Shape shape_in(Pattern pattern, int line) {
  return static_cast<Shape>((pattern >> (4 * line)) % shape_count);
}

constexpr Pattern with_shape(Pattern pattern, int line, Shape shape) {
  const int shift = 4 * line;
  return (pattern & ~((shape_count - 1) << shift)) | (static_cast<int>(shape) << shift);
}

/// The threat that a stone on a point would make on all its lines together.
enum class Threat : std::uint8_t {
  none,
  three,  ///< An open three.
  double_three,
  four,
  four_and_more,  ///< A four that also prepares another four or an open three.
  four_three,
  winning_four,  ///< An open four, or two fours.
  five,
};
inline constexpr int threat_count = 8;

}  // namespace ply::gomoku
