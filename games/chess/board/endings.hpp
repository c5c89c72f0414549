#pragma once

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// The value of `Position::halfmove_clock` after fifty moves.
inline constexpr int fifty_move_plies = 100;

/// True if `colour` could never mate with the pieces on the board, wherever they stood.
bool lacks_mating_material(const Position& position, Colour colour);

inline bool has_insufficient_material(const Position& position) {
  return (position.pieces(pawn) | position.straight_sliders()) == 0 &&
         lacks_mating_material(position, white) && lacks_mating_material(position, black);
}

/// True if some series of legal moves might let `colour` mate. It is false only where that is
/// proved: by the material, or by searching every reachable position, if those are few. With
/// `skips_open_positions`, that search is skipped where the pieces have too much room for it to
/// finish.
bool might_mate(const Position& position, Colour colour, bool skips_open_positions = true);

}  // namespace ply::chess
