#pragma once

#include "engine/formats/pgn_tree.hpp"
#include "engine/match/file_format.hpp"

namespace ply::chess {

/// What a game's text means, with White in seat 0. `number` is the game's in its file.
Expected<Transcript> transcribe(const PgnGame& game, long long number);

}  // namespace ply::chess
