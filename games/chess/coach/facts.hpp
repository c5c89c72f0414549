#pragma once

#include <array>
#include <optional>

#include "engine/position/assessment.hpp"
#include "games/chess/board/position.hpp"

// What a player can check by looking at the board, with no search.

namespace ply::chess {

/// In pawns, as beginners are taught them. By `Piece`.
inline constexpr std::array<int, piece_kinds + 1> points{1, 3, 3, 5, 9, 100, 0};

/// The same position with the other side to move. Nothing in check.
std::optional<Position> passed(const Position& position);

bool is_mate(const Position& position);
/// No move if there is none.
BoardMove mating_move(const Position& position);

/// Whether the side to move may take on a square.
bool can_take(const Position& position, Square square);

/// A capture on `square` that takes a dearer man, or that cannot be answered there. No move if
/// there is none.
BoardMove paying_capture(const Position& position, Square square);

/// The man that `slider` would attack if the one on `front`, which it attacks, were gone.
std::optional<Square> behind(const Position& position, Square slider, Square front);

/// The men of the other side that the one on `square` attacks.
Bitboard targets_of(const Position& position, Square square);

/// A value that names the kind of man on a square.
Detail man_on(std::string_view name, const Position& position, Square square);

}  // namespace ply::chess
