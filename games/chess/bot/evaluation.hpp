#pragma once

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

inline constexpr int full_phase = 24;
inline constexpr int full_scale = 64;

/// From `full_phase` with all officers on the board to 0 with none.
int phase_of(const Position& position);

/// How much of its lead in an ending `leader` can hope to keep, out of `full_scale`.
int winnability(const Position& position, Colour leader);

/// Whether one side has nothing but its king, and the other can mate with its officers alone.
bool is_king_hunt(const Position& position);

/// The worth of a position to the side to move, in centipawns.
Score evaluate(const Position& position, const Weights& weights);

}  // namespace ply::chess
