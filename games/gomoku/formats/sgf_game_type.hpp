#pragma once

#include <optional>
#include <span>

#include "engine/formats/sgf_tree.hpp"
#include "engine/match/file_format.hpp"

namespace ply::gomoku {

/// Refuses an SGF game that is not gomoku. Programs for Go write many renju files, with Go's game
/// type or none, so GM alone does not decide. `ends_in_line` is true if the moves end with five in
/// a row. Returns a warning if the game is only assumed to be gomoku.
Expected<std::optional<Warning>> check_game_type(std::span<const SgfProperty> properties,
                                                 const ReadOptions& options, bool ends_in_line);

}  // namespace ply::gomoku
