#pragma once

#include <string>
#include <string_view>

#include "engine/core/error.hpp"
#include "games/chess/board/fen.hpp"

// Moves as text.

namespace ply::chess {

/// The square on which the moving piece ends up. For castling this differs from `move.to()`.
inline Square destination_of(BoardMove move) {
  return move.is_castling() ? move.king_target() : move.to();
}

/// As in UCI: "e2e4", "e7e8q". Castling is "e1g1" in the standard game, and else king takes rook.
std::string coordinate_text(BoardMove move, Variant variant);

/// Standard algebraic notation of a legal move, with + or #.
std::string san_of(const Position& position, BoardMove move);
/// The same, for a caller that has the position after the move.
std::string san_of(const Position& position, BoardMove move, const Position& next);

/// True if a word has the form of a move, in any position and with any language's piece letters.
bool looks_like_move(std::string_view word);

/// The legal move that `text` names in coordinates or in short or long algebraic notation, as
/// people write those. The error says why there is none.
Expected<BoardMove> parse_board_move(const Position& position, std::string_view text);

}  // namespace ply::chess
