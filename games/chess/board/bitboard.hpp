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

/// The square as `colour` would name it if it were White.
constexpr Square seen_by(Colour colour, Square square) {
  return colour == white ? square : square ^ 56;
}

/// One step of a pawn.
constexpr int forward(Colour colour) {
  return colour == white ? 8 : -8;
}

/// In steps of a king.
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

constexpr Bitboard only(Square square) {
  return Bitboard{1} << square;
}

constexpr Bitboard whole_file(int file) {
  return file_a << file;
}

/// Counted from 0 at `colour`'s own side.
constexpr Bitboard whole_rank(Colour colour, int rank) {
  return Bitboard{0xFF} << seen_by(colour, square_at(0, rank));
}

constexpr bool contains(Bitboard squares, Square square) {
  return (squares & only(square)) != 0;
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
constexpr Bitboard ahead_of(Colour colour, Bitboard squares) {
  for (const int shift : {8, 16, 32})
    squares |= colour == white ? squares << shift : squares >> shift;
  return advanced(colour, squares);
}

/// The squares of a bitboard, for a range-based loop.
class Each {
 public:
  explicit constexpr Each(Bitboard squares) : left_(squares) {}

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return Each(0); }
  constexpr Square operator*() const { return lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bitboard left_;
};

}  // namespace ply::chess
