#pragma once

#include <string>

#include "engine/match/file_format.hpp"

namespace ply::gomoku {

/// Smart Game Format, game type 4.
FileFormat sgf_format();
Expected<std::string> write_sgf(const AnyMatch& match);

/// Piskvork's format.
FileFormat psq_format();
Expected<std::string> write_psq(const AnyMatch& match);

/// The records of the site PlayOK, which are only read.
FileFormat playok_format();

}  // namespace ply::gomoku
