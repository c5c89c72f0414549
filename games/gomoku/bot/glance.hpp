#pragma once

#include <span>

#include "engine/core/random.hpp"
#include "games/gomoku/bot/board.hpp"

namespace ply::gomoku {

/// How a player who does not look ahead sees the board.
struct Attention {
  int notices_fours_percent = 100;
  int notices_threes_percent = 100;
  int whim = 0;  ///< The most by which it misjudges the urgency of a move.
};

/// The move that looks best without any search, out of `legal`, which must not be empty. It always
/// makes five if it can.
Point at_a_glance(Board& board, std::span<const Point> legal, Attention attention, Random& random);

}  // namespace ply::gomoku
