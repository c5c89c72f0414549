#pragma once

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"

// The elementary endings, whose results a search of a few plies cannot see.

namespace ply::chess {

/// True if only the kings and one pawn are on the board.
inline bool is_king_and_pawn(const Position& position) {
  return count(position.occupied()) == 3 && position.pieces(pawn) != 0;
}

/// True if the side with the pawn wins such a position, by a table that is made on first use.
bool pawn_wins(const Position& position);

/// True for king and pawn against a king that holds, and for a lone king in the corner against
/// rook's pawns with no bishop or with bishops that cannot cover that corner.
bool is_known_draw(const Position& position);

/// Corrects an evaluation for the side to move. A lone minor piece or two knights cannot win, a
/// rook seldom beats a minor piece, and king and pawn either win or do not.
Score with_known_endings(const Position& position, Score evaluation);

}  // namespace ply::chess
