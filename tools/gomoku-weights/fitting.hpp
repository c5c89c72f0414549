#pragma once

#include <vector>

#include "tools/gomoku-weights/self_play.hpp"

namespace ply::gomoku {

/// Fits the weights to the games, starting from `start`. The evaluation is fitted to the scores
/// that the searches found, and a move's urgency to its chance of being the best.
Weights fit(const Weights& start, const std::vector<SelfPlayGame>& games);

}  // namespace ply::gomoku
