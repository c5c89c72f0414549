#pragma once

#include <span>

#include "tools/chess-weights/self_play.hpp"

namespace ply::chess {

/// Material as every book gives it, and a liking for room and for passed pawns.
Weights plain_weights();

/// The weights that best foretell the samples' scores and results, held near the plain ones where
/// the samples say little.
Weights fit(const Weights& start, std::span<const Sample> samples);

/// Fits a network to what `weights` miss.
Net fit(const Net& start, const Weights& weights, std::span<const Sample> samples);

}  // namespace ply::chess
