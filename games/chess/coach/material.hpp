#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "games/chess/coach/board_queries.hpp"
#include "games/chess/rules.hpp"

// What a line of play wins or loses in material.

namespace ply::chess {

/// The material that the side to move has gained once an exchange is over.
struct MaterialGain {
  int points = 0;  ///< In pawns. It is negative for a loss.
  /// The moves of the line up to the last capture or promotion of the exchange.
  std::size_t plies = 0;
  /// The most valuable piece that the gainer takes and does not give back, and where it is taken.
  /// There is none if all the gain is a promotion.
  Piece taken = no_piece;
  Square square = no_square;
  /// The most valuable piece that the gainer gives for it, if that is more than a pawn.
  Piece given = no_piece;
  bool promotes = false;  ///< True if the gainer promotes a pawn, and keeps the new piece.
};

/// The first exchange of a line that gives at least half of what the whole line gains or loses.
/// One at the start counts whatever follows, if it gains two pawns or more as `expects_gain` says,
/// or loses them.
MaterialGain material_gain(const Position& position, std::span<const Move> line, bool expects_gain);

/// The moves in algebraic notation, with spaces between them.
std::string line_text(Position position, std::span<const Move> line);

}  // namespace ply::chess
