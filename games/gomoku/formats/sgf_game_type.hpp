#pragma once

#include <optional>
#include <span>

#include "engine/formats/sgf_tree.hpp"
#include "engine/match/file_format.hpp"

namespace ply::gomoku {

/// Refuses an SGF game that is not gomoku. Programs for Go write many renju files, with their own
/// game type or none, so GM alone does not tell. `ends_in_line` is true if the moves end with five
/// in a row. The value is a warning, where the game is only taken for gomoku.
Expected<std::optional<Warning>> check_game_type(std::span<const SgfProperty> properties,
                                                 const ReadOptions& options, bool ends_in_line);

}  // namespace ply::gomoku
