#pragma once

#include <array>

#include "games/chess/board/bitboard.hpp"

// The squares that each piece attacks, by kindergarten bitboards: for a slider, one multiplication
// gathers the six inner squares of a line into an index. The tables are small enough for the L1
// cache.

namespace ply::chess {

struct AttackTables {
  struct Lines {
    Bitboard diagonal;
    Bitboard antidiagonal;
    Bitboard knight;
    Bitboard king;
  };
  using ByOccupancy = std::array<std::array<Bitboard, 64>, 8>;

  std::array<Lines, square_count> from;
  ByOccupancy along_ranks;  ///< Indexed by file: the attacks along one rank, repeated on all eight.
  ByOccupancy along_file_a;  ///< Indexed by rank.
  /// The squares strictly between two squares on one line. It is empty for other pairs.
  std::array<std::array<Bitboard, square_count>, square_count> between;

  static constexpr unsigned index_across(Bitboard line) { return (line * (file_a << 1)) >> 58; }
  static constexpr unsigned index_up(Bitboard on_file_a) {
    constexpr Bitboard c2_to_h7 = 0x0080'4020'1008'0400;
    return (on_file_a * c2_to_h7) >> 58;
  }
};

extern const AttackTables attack_tables;

constexpr Bitboard pawn_attacks(Colour colour, Bitboard pawns) {
  return beside(advanced(colour, pawns));
}

inline Bitboard knight_attacks(Square square) {
  return attack_tables.from[square].knight;
}

inline Bitboard king_attacks(Square square) {
  return attack_tables.from[square].king;
}

inline Bitboard bishop_attacks(Square square, Bitboard occupied) {
  const auto& row = attack_tables.along_ranks[file_of(square)];
  const auto along = [&](Bitboard line) {
    return row[AttackTables::index_across(occupied & line)] & line;
  };
  return along(attack_tables.from[square].diagonal) |
         along(attack_tables.from[square].antidiagonal);
}

inline Bitboard rook_attacks(Square square, Bitboard occupied) {
  const int file = file_of(square);
  const Square first = square - file;
  const Bitboard across = attack_tables.along_ranks[file][(occupied >> (first + 1)) & 63];
  const unsigned blockers = AttackTables::index_up((occupied >> file) & file_a);
  return (across & (Bitboard{0xFF} << first)) |
         (attack_tables.along_file_a[rank_of(square)][blockers] << file);
}

/// `piece` must not be a pawn.
inline Bitboard attacks_of(Piece piece, Square square, Bitboard occupied) {
  switch (piece) {
    case knight:
      return knight_attacks(square);
    case bishop:
      return bishop_attacks(square, occupied);
    case rook:
      return rook_attacks(square, occupied);
    case queen:
      return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
      return king_attacks(square);
  }
}

inline Bitboard between(Square from, Square to) {
  return attack_tables.between[from][to];
}

}  // namespace ply::chess
