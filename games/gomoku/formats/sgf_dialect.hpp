#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/sgf_notes.hpp"
#include "games/gomoku/grid.hpp"

// How SGF spells gomoku's moves and points.

namespace ply::gomoku {

/// The colour of "B" or "W".
std::optional<Stone> colour_of(std::string_view letter);
std::string colour_letter(Stone colour);

/// A value in lower case, without the spaces and line breaks that mail may have put into it.
std::string letters_of(std::string_view value);
bool is_point(std::string_view letters, int size);
std::string point_value(Point point, int size);

/// True for AB, AW and AE.
bool is_set_up(std::string_view name);
/// True for a move, a set-up and the side to move.
bool is_board_property(std::string_view name);

/// `first_colour` makes the first move.
SgfDialect sgf_dialect(int size, Stone first_colour);

}  // namespace ply::gomoku
