#pragma once

#include <cstdint>

#include "games/chess/board/position.hpp"

namespace ply::chess {

MoveList legal_moves(const Position& position);

/// The legal captures and promotions, and every legal move in check.
MoveList forcing_moves(const Position& position);

int count_legal_moves(const Position& position);

/// The positions at a depth, with no regard for draws by rule.
std::uint64_t count_leaves(const Position& position, int depth);

}  // namespace ply::chess
