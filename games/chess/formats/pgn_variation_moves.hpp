#pragma once

#include "engine/match/game_tree.hpp"
#include "games/chess/formats/pgn_moves.hpp"
#include "games/chess/formats/pgn_setup.hpp"

namespace ply::chess {

/// Plays the moves of a tree that begins with the main line, and gives each its seat and its own
/// text. It relaxes the line's rule for draws until that ends no variation early. Returns false if
/// a move is not legal, which then stays as it was written, with all that follows it.
bool play_variations(GameTree& tree, const GameStart& start, MainLine& line);

}  // namespace ply::chess
