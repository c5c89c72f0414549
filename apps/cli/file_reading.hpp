#pragma once

#include <functional>
#include <optional>
#include <string>

#include "apps/cli/commands.hpp"
#include "engine/formats/game_files.hpp"

// Reads the games of a file, and prints their errors and warnings on stderr. Everything here throws
// BadInput.

namespace ply::cli {

FileHints hints_of(Games games, const std::string& path, const GameArguments& arguments);

/// Receives a valid game and its number, from 1.
using TakeGame = std::function<Expected<void>(const AnyMatch& match, int number)>;

/// Gives each valid game of a file to `take`, or only the one with that number. It prints an error
/// for each invalid game and each that `take` fails on, and returns the exit status.
int for_each_game_in(Games games, const std::string& path, const GameArguments& arguments,
                     std::optional<int> only, const TakeGame& take);

}  // namespace ply::cli
