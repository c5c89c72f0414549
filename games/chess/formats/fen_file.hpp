#pragma once

#include "engine/match/file_format.hpp"

namespace ply::chess {

/// Files with one position on each line, as FEN or EPD. The writer gives a game's last position.
FileFormat fen_format();

/// Reads the same files, and writes a position with its operations.
FileFormat epd_format();

}  // namespace ply::chess
