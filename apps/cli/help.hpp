#pragma once

#include <string>
#include <string_view>

#include "engine/match/any_game.hpp"

namespace ply::cli {

/// Examples of one command, or of each if `command` is empty, made from `games`.
std::string examples_text(Games games, std::string_view command);

/// The seats, levels, options and presets of the game `id`, or of all if there is no such game.
std::string games_text(Games games, std::string_view id);

}  // namespace ply::cli
