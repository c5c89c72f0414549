#pragma once

#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace ply::kit {

/// Squares are numbered along the ranks from the bottom left. On 3×3:
///
///   3 | 6 7 8
///   2 | 3 4 5
///   1 | 0 1 2
///       a b c
using Square = int;

/// A rectangle of squares and their names.
struct BoardShape {
  int width = 0;
  int height = 0;

  constexpr int size() const { return width * height; }
  constexpr Square at(int file, int rank) const { return rank * width + file; }
  constexpr bool contains(int file, int rank) const {
    return file >= 0 && file < width && rank >= 0 && rank < height;
  }

  /// The file letter, then the rank from the bottom: "b2".
  std::string name(Square square) const {
    return static_cast<char>('a' + square % width) + std::to_string(square / width + 1);
  }

  Expected<Square> parse(std::string_view text) const {
    if (text.size() >= 2) {
      const int file = lower_case(text.substr(0, 1)).front() - 'a';
      const int number = parse_int(text.substr(1)).value_or(0);
      if (number >= 1 && contains(file, number - 1)) return at(file, number - 1);
    }
    return fail("no_such_square", {{"square", text}, {"last", name(size() - 1)}});
  }
};

}  // namespace ply::kit
