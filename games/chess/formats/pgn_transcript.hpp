#pragma once

#include "engine/formats/pgn_tree.hpp"
#include "engine/match/file_format.hpp"

namespace ply::chess {

/// Turns a PGN game into a transcript, with White in seat 0. `number` is the game's number in its
/// file.
Expected<Transcript> transcribe(const PgnGame& game, long long number);

}  // namespace ply::chess
