#pragma once

#include <array>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// Values in centipawns for move ordering and pruning, indexed by `Piece`.
inline constexpr std::array<int, piece_kinds + 1> piece_values{100, 325, 325, 500, 975, 0, 0};

/// Static exchange evaluation (SEE): true if a move gains at least `threshold` after both sides
/// have captured on its square for as long as that pays them. Pins are ignored.
inline bool see_at_least(const Position& position, BoardMove move, int threshold) {
  if (move.kind() != BoardMove::Kind::plain)
    return threshold <= piece_values[position.victim(move)];
  const Square square = move.to();
  // The margin above the threshold for the side that has just captured.
  int balance = piece_values[position.at(square)] - threshold;
  if (balance < 0) return false;
  balance -= piece_values[position.at(move.from())];

  Bitboard occupied = position.occupied() ^ square_bit(move.from());
  Colour winner = position.to_move();
  while (balance < 0) {
    const Bitboard attackers =
        position.attackers(square, occupied) & occupied & ~square_bit(square);
    const Bitboard replies = attackers & position.pieces(opposite(winner));
    if (replies == 0) break;
    Piece cheapest = pawn;
    while ((replies & position.pieces(cheapest)) == 0) cheapest = static_cast<Piece>(cheapest + 1);
    if (cheapest == king && attackers != replies) break;
    winner = opposite(winner);
    balance = -balance - 1 - piece_values[cheapest];
    occupied ^= square_bit(lowest(replies & position.pieces(cheapest)));
  }
  return winner == position.to_move();
}

}  // namespace ply::chess
