#pragma once

#include <optional>

#include "games/gomoku/bot/board.hpp"

// Tactical facts that need no search. All are from the view of the side to move.

namespace ply::gomoku {

struct ScoredPoint {
  Point point = no_point;
  Score score = 0;
};

/// A move that wins with no search: a five, or else a winning four or a double three if the
/// opponent has no faster threat.
std::optional<ScoredPoint> immediate_win(Board& board);

/// True if the opponent threatens to make five.
inline bool faces_five(const Board& board) {
  return board.has(board.opponent_colour(), Threat::five);
}

/// True if the opponent threatens to make a winning four.
bool faces_winning_four(Board& board);

/// The legal moves that stop every five of the opponent. Only caro can have more than one.
PointSet blocks_of_five(Board& board);

/// The moves that stop every winning four of the opponent, and the side's own fours, which delay
/// it. Some may be forbidden.
PointSet defences_to_three(Board& board);

/// The moves to search: one of the two sets above, or else every point near a stone. Some may be
/// forbidden.
PointSet candidate_moves(Board& board);

}  // namespace ply::gomoku
