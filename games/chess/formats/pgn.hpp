#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match/file_format.hpp"

namespace ply::chess {

FileFormat pgn_format();

/// Extracts the moves from a list, which may hold anything that PGN's movetext may.
std::vector<std::string> moves_in_list(std::span<const std::string_view> words,
                                       const Options& options);

/// Defined in pgn_writer.cpp.
Expected<std::string> write_pgn(const AnyMatch& match);

}  // namespace ply::chess
