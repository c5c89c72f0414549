#pragma once

#include <optional>
#include <vector>

#include "engine/core/ending.hpp"
#include "games/chess/formats/pgn_moves.hpp"

namespace ply::chess {

/// How a game ended, by the result after its moves, its tags and its last words. It loosens the
/// line's rule of draws where the game was not drawn, and warns where the three disagree.
/// `is_cut_off` says that the last move is known to be incomplete.
std::optional<Ending> stated_ending(const PgnGame& game, MainLine& line, bool is_cut_off,
                                    std::vector<Warning>& warnings);

}  // namespace ply::chess
