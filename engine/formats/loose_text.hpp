#pragma once

#include <string_view>

#include "engine/match/any_match.hpp"

namespace ply {

/// Reads a text that has no format: a list of moves, a position, or a web address that holds
/// either. `header` gives the options, and the game if that is known. Otherwise the first game that
/// fits is taken.
FileGame read_loose_text(Games games, std::string_view text, const Header& header);

}  // namespace ply
