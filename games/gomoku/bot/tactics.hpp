#pragma once

#include <optional>

#include "games/gomoku/bot/board.hpp"

// What can be read off a board without a search. All of it is seen from the side to move.

namespace ply::gomoku {

/// A move and what it is worth.
struct Verdict {
  Point point = no_point;
  Score score = 0;
};

/// A five; or, unless the opponent is too quick, a winning four or two open threes.
std::optional<Verdict> sure_win(Board& board);

/// Whether the opponent would make five next.
inline bool faces_five(const Board& board) {
  return board.has(board.waiting(), Threat::five);
}

/// Whether the opponent would make a winning four next.
bool faces_winning_four(Board& board);

/// The legal moves that stop every five of the opponent. Only caro can have more than one.
PointSet blocks_of_five(Board& board);

/// The moves that stop every winning four of the opponent, and the fours that put it off. Some may
/// be forbidden.
PointSet answers_to_three(Board& board);

/// The moves worth a look: one of the two sets above, or else every point near a stone. Some may
/// be forbidden.
PointSet sensible_moves(Board& board);

}  // namespace ply::gomoku
