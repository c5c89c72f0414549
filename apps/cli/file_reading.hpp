#pragma once

#include <functional>
#include <optional>
#include <string>

#include "apps/cli/commands.hpp"
#include "engine/formats/game_files.hpp"

// The games of a file, with their errors and warnings on stderr. Everything here throws BadInput.

namespace ply::cli {

FileHints hints_of(const std::string& path, const GameArguments& arguments);

/// Is given a sound game and its number, from 1.
using TakeGame = std::function<Expected<void>(const AnyMatch& match, int number)>;

/// Gives each sound game of a file to `take`, or only the one with that number. It complains of
/// each of the others, or of one that `take` fails on, and returns the exit status.
int for_games_in(const std::string& path, const GameArguments& arguments, std::optional<int> only,
                 const TakeGame& take);

}  // namespace ply::cli
