#pragma once

#include "engine/match/file_format.hpp"

namespace ply::gomoku {

/// Smart Game Format, game type 4.
FileFormat sgf_format();

/// Piskvork's format.
FileFormat psq_format();

}  // namespace ply::gomoku
