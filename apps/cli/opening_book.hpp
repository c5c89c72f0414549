#pragma once

#include <string>
#include <vector>

#include "apps/cli/arena_runner.hpp"
#include "apps/cli/commands.hpp"

namespace ply::cli {

/// The openings of `arena --openings`: the games of a file in any format, or else its lines, each a
/// position or a list of moves. All must be playable under `header`. Throws BadInput.
std::vector<Opening> read_openings(Games games, const std::string& path, const Header& header,
                                   const GameArguments& arguments);

}  // namespace ply::cli
