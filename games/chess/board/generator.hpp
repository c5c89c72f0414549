#pragma once

#include <cstdint>

#include "games/chess/board/position.hpp"

namespace ply::chess {

MoveList legal_moves(const Position& position);

/// The legal captures and promotions. In check it returns every legal move.
MoveList tactical_moves(const Position& position);

int count_legal_moves(const Position& position);

/// Perft: the number of positions at a depth, ignoring draws by rule.
std::uint64_t count_leaves(const Position& position, int depth);

}  // namespace ply::chess
