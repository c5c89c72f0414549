#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace ply::chess {

enum Colour : std::uint8_t { white, black };
enum Piece : std::uint8_t { pawn, knight, bishop, rook, queen, king, no_piece };
inline constexpr int piece_kinds = 6;

constexpr Colour opposite(Colour colour) {
  return static_cast<Colour>(colour ^ 1U);
}

/// a1 is 0, h1 is 7 and h8 is 63.
using Square = int;
inline constexpr int square_count = 64;
inline constexpr Square no_square = square_count;

constexpr int file_of(Square square) {
  return square & 7;
}

constexpr int rank_of(Square square) {
  return square >> 3;
}

constexpr Square square_at(int file, int rank) {
  return 8 * rank + file;
}

/// The square seen from that colour's side: the board is flipped for Black.
constexpr Square relative_square(Colour colour, Square square) {
  return colour == white ? square : square ^ 56;
}

/// The change of square when a pawn steps forward.
constexpr int forward(Colour colour) {
  return colour == white ? 8 : -8;
}

/// The number of king moves between two squares.
constexpr int distance(Square from, Square to) {
  const int across = file_of(from) - file_of(to);
  const int up = rank_of(from) - rank_of(to);
  return std::max({across, -across, up, -up});
}

/// A set of squares.
using Bitboard = std::uint64_t;

inline constexpr Bitboard file_a = 0x0101'0101'0101'0101;
inline constexpr Bitboard file_h = file_a << 7;
inline constexpr Bitboard dark_squares = 0xAA55'AA55'AA55'AA55;

constexpr Bitboard square_bit(Square square) {
  return Bitboard{1} << square;
}

constexpr Bitboard file_mask(int file) {
  return file_a << file;
}

/// `rank` counts from 0 at that colour's own side.
constexpr Bitboard rank_mask(Colour colour, int rank) {
  return Bitboard{0xFF} << relative_square(colour, square_at(0, rank));
}

constexpr bool contains(Bitboard squares, Square square) {
  return (squares & square_bit(square)) != 0;
}

constexpr int count(Bitboard squares) {
  return std::popcount(squares);
}

constexpr bool has_several(Bitboard squares) {
  return (squares & (squares - 1)) != 0;
}

constexpr Square lowest(Bitboard squares) {
  return std::countr_zero(squares);
}

constexpr Square highest(Bitboard squares) {
  return 63 - std::countl_zero(squares);
}

constexpr Bitboard advanced(Colour colour, Bitboard squares) {
  return colour == white ? squares << 8 : squares >> 8;
}

constexpr Bitboard westward(Bitboard squares) {
  return (squares & ~file_a) >> 1;
}

constexpr Bitboard eastward(Bitboard squares) {
  return (squares & ~file_h) << 1;
}

constexpr Bitboard beside(Bitboard squares) {
  return westward(squares) | eastward(squares);
}

/// Every square in front of one of `squares`.
constexpr Bitboard front_span(Colour colour, Bitboard squares) {
  for (const int shift : {8, 16, 32})
    squares |= colour == white ? squares << shift : squares >> shift;
  return advanced(colour, squares);
}

/// The squares of a bitboard, for a range-based loop.
class Squares {
 public:
  explicit constexpr Squares(Bitboard squares) : left_(squares) {}

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard left_;
};

}  // namespace ply::chess
