#pragma once

#include <span>

#include "tools/chess-weights/self_play.hpp"

namespace ply::chess {

/// The weights before training: textbook material values, and bonuses for mobility and passed
/// pawns.
Weights prior_weights();

/// Fits the weights to the samples' scores and results. They stay near `prior_weights` where the
/// samples give little evidence.
Weights fit(const Weights& start, std::span<const Sample> samples);

/// Fits a network to the error that `weights` leave.
Net fit(const Net& start, const Weights& weights, std::span<const Sample> samples);

}  // namespace ply::chess
