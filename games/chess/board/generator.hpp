#pragma once

#include <cstdint>

#include "games/chess/board/position.hpp"

namespace ply::chess {

MoveList legal_moves(const Position& position);

/// The legal captures and promotions. In check it returns every legal move.
MoveList tactical_moves(const Position& position);

/// Those of the side to move on `origins` that may go to `target` by a legal move that is neither
/// castling, en passant nor a promotion. It is much quicker than listing every move.
Bitboard plain_movers(const Position& position, Bitboard origins, Square target);

bool is_legal(const Position& position, BoardMove move);

bool has_legal_move(const Position& position);
int count_legal_moves(const Position& position);

/// Perft: the number of positions at a depth, ignoring draws by rule.
std::uint64_t count_leaves(const Position& position, int depth);

}  // namespace ply::chess
