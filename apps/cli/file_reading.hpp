#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "apps/cli/commands.hpp"
#include "engine/formats/game_files.hpp"

// Reads the games of a file, and prints their errors and warnings on stderr. Everything here throws
// BadInput.

namespace ply::cli {

/// Prints warnings about a file. After a few in the same words, the rest are only counted.
class WarningLog {
 public:
  explicit WarningLog(std::string path) : path_(std::move(path)) {}

  void add(const AnyGame& game, std::span<const Warning> warnings);
  void print_counts() const;

 private:
  static constexpr int most_printed = 5;

  std::string path_;
  std::map<std::string, int> counts_;
};

FileHints hints_of(Games games, const std::string& path, const GameArguments& arguments);

/// Receives a valid game and its number, from 1.
using TakeGame = std::function<Expected<void>(const AnyMatch& match, int number)>;

/// Gives each valid game of a file to `take`, or only the one with that number. It prints an error
/// for each invalid game and each that `take` fails on, and returns the exit status.
int for_each_game_in(Games games, const std::string& path, const GameArguments& arguments,
                     std::optional<int> only, const TakeGame& take);

}  // namespace ply::cli
