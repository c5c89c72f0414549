#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/file_format.hpp"

namespace ply::chess {

FileFormat pgn_format();

/// The moves among the words of a list, which may have all that the movetext of PGN has.
std::vector<std::string> moves_in_list(std::span<const std::string_view> words,
                                       const Options& options);

/// Defined in pgn_writer.cpp.
Expected<std::string> write_pgn(const AnyMatch& match);

}  // namespace ply::chess
