#pragma once

#include <vector>

#include "tools/gomoku-weights/self_play.hpp"

namespace ply::gomoku {

/// Weights, starting from `start`, that predict the games: a position's worth the scores that the
/// searches went on to find, and a move's urgency its chance of being the best.
Weights fit(const Weights& start, const std::vector<PracticeGame>& games);

}  // namespace ply::gomoku
