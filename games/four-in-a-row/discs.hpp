#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace ply::four_in_a_row {

inline constexpr int line_length = 4;
inline constexpr int max_width = 9;
inline constexpr int max_height = 7;

/// Columns and rows count from 0 at the bottom left.
struct Square {
  int column = 0;
  int row = 0;

  bool operator==(const Square&) const = default;
};

/// The column's letter and the row's number: "d1".
inline std::string square_name(Square square) {
  return {static_cast<char>('a' + square.column), static_cast<char>('1' + square.row)};
}

/// A set of squares, with `max_height` bits for each column on a board of any size.
class Discs {
 public:
  constexpr void add(Square square) { bits_ |= bit(square); }

  /// False for a square outside the largest board.
  constexpr bool contains(Square square) const {
    return square.column >= 0 && square.column < max_width && square.row >= 0 &&
           square.row < max_height && (bits_ & bit(square)) != 0;
  }

  constexpr int size() const { return std::popcount(bits_); }

  /// One bit for each row, the lowest for the bottom.
  constexpr unsigned in_column(int column) const {
    return (bits_ >> (column * max_height)) & ((1U << max_height) - 1);
  }

  constexpr Discs operator|(Discs other) const {
    other.bits_ |= bits_;
    return other;
  }

  /// True if a disc on `square` would be part of a line.
  bool has_line_through(Square square) const;

  /// The unbroken runs that are long enough to win, each at its full length and in order.
  std::vector<std::vector<Square>> lines() const;

 private:
  static constexpr std::uint64_t bit(Square square) {
    return std::uint64_t{1} << (square.column * max_height + square.row);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace ply::four_in_a_row
