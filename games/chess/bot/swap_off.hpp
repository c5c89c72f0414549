#pragma once

#include <array>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// By `Piece`, for ordering and pruning.
inline constexpr std::array<int, piece_kinds + 1> rough_worth{100, 325, 325, 500, 975, 0, 0};

/// Whether a move gains at least `least` once both sides have captured on its square for as long as
/// it pays them. Pins are ignored.
inline bool gains_at_least(const Position& position, BoardMove move, int least) {
  if (move.kind() != BoardMove::Kind::plain) return least <= rough_worth[position.victim(move)];
  const Square square = move.to();
  // What the side that has just captured has to spare.
  int spare = rough_worth[position.at(square)] - least;
  if (spare < 0) return false;
  spare -= rough_worth[position.at(move.from())];

  Bitboard occupied = position.occupied() ^ only(move.from());
  Colour winner = position.to_move();
  while (spare < 0) {
    const Bitboard attackers = position.attackers(square, occupied) & occupied & ~only(square);
    const Bitboard replies = attackers & position.men(opposite(winner));
    if (replies == 0) break;
    Piece cheapest = pawn;
    while ((replies & position.men(cheapest)) == 0) cheapest = static_cast<Piece>(cheapest + 1);
    if (cheapest == king && attackers != replies) break;
    winner = opposite(winner);
    spare = -spare - 1 - rough_worth[cheapest];
    occupied ^= only(lowest(replies & position.men(cheapest)));
  }
  return winner == position.to_move();
}

}  // namespace ply::chess
