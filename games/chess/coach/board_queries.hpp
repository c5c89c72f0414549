#pragma once

#include <array>
#include <optional>

#include "engine/position/assessment.hpp"
#include "games/chess/board/position.hpp"

// Facts that a player can check by looking at the board, with no search.

namespace ply::chess {

/// The values that beginners are taught, in pawns, indexed by `Piece`.
inline constexpr std::array<int, piece_kinds + 1> points{1, 3, 3, 5, 9, 100, 0};

/// The same position with the other side to move. Returns nothing if the side to move is in check.
std::optional<Position> after_null_move(const Position& position);

bool is_mate(const Position& position);
/// A move that mates at once, or `BoardMove{}` if there is none.
BoardMove mating_move(const Position& position);

/// True if the side to move can legally capture the piece on a square.
bool can_take(const Position& position, Square square);

/// A capture on `square` that takes a more valuable piece, or that allows no recapture. Returns
/// `BoardMove{}` if there is none.
BoardMove winning_capture_on(const Position& position, Square square);

/// The square of the piece that `slider` would attack if the piece on `front`, which it attacks
/// now, were gone.
std::optional<Square> behind(const Position& position, Square slider, Square front);

/// The enemy pieces that the piece on `square` attacks.
Bitboard targets_of(const Position& position, Square square);

/// A value for a message that names the kind of piece on a square.
Detail piece_detail(std::string_view name, const Position& position, Square square);

}  // namespace ply::chess
