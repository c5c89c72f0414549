#pragma once

#include "engine/match/file_format.hpp"

namespace ply::chess {

/// A position to a line, as FEN or EPD. What is written is the end of a game.
FileFormat fen_format();

}  // namespace ply::chess
