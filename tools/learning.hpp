#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "apps/host/file_writer.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"

// Shared code for the programs that fit a bot's weights to its own games.

namespace ply {

struct TrainingRound {
  std::string data_folder;
  std::string games_path;
  int games = 0;
  int nodes = 0;
};

/// Prints the usage if the arguments are wrong.
inline std::optional<TrainingRound> round_from(int count, char** arguments) {
  if (count == 5) {
    TrainingRound round{arguments[1], arguments[2], parse_int(arguments[3]).value_or(0),
                        parse_int(arguments[4]).value_or(0)};
    if (round.games > 0 && round.nodes > 0) return round;
  }
  std::fprintf(
      stderr,
      "usage: %s FOLDER GAMES COUNT NODES\n"
      "Plays with the weights in FOLDER at NODES a move until the file GAMES holds COUNT\n"
      "games, then fits the weights to them. It goes on from GAMES when it is started again.\n",
      arguments[0]);
  return std::nullopt;
}

/// Returns the exit status.
inline int refuse(const std::string& path, const char* reason) {
  std::fprintf(stderr, "%s %s\n", path.c_str(), reason);
  return 2;
}

/// The text of a file, which is empty if the file does not exist.
inline std::string text_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// Parses a file, or returns `blank` if it does not exist. Returns nothing if it cannot be parsed.
template <class Data>
std::optional<Data> read_or(const std::string& path, Data blank) {
  return std::filesystem::exists(path) ? Data::parse(text_of(path)) : std::move(blank);
}

/// Returns the exit status.
inline int save(const std::string& path, const std::string& text) {
  return write_file(path, text) ? 0 : refuse(path, "cannot be written");
}

/// Appends the lines from `play(seed)` to the round's file until it has enough games. Then passes
/// each line to `read`, which returns false for one that is not a game. Returns the exit status.
template <class Play, class Read>
int gather_games(const TrainingRound& round, const Play& play, const Read& read) {
  const std::string& path = round.games_path;
  std::string games = text_of(path);
  // A line that was cut off when the program was stopped is played again.
  games.resize(games.rfind('\n') + 1);
  std::ofstream journal(path, std::ios::app);
  std::error_code error;
  std::filesystem::resize_file(path, games.size(), error);
  if (error) return refuse(path, "cannot be written");

  // The seed depends on the file's name, so that no two rounds play the same games.
  std::uint64_t seed = round.nodes;
  for (const char letter : std::filesystem::path(path).filename().string())
    seed = scramble(seed + letter);
  for (auto game = std::ranges::count(games, '\n'); game < round.games; ++game) {
    const std::string line = play(seed + game) + '\n';
    if (!(journal << line << std::flush)) return refuse(path, "cannot be written");
    games += line;
  }
  const bool are_games = std::ranges::all_of(split(games, "\r\n"), read);
  return are_games ? 0 : refuse(path, "has a line that is not a game");
}

/// The Adam optimiser: gradient descent in which each weight's step is divided by the usual size of
/// its gradient. A weight that is seldom used takes longer steps, since it has less effect.
class Adam {
 public:
  explicit Adam(std::size_t weights) : mean_(weights), square_(weights) {}

  void step(std::span<double> weights, std::span<const double> gradients, double rate) {
    for (std::size_t index = 0; index < weights.size(); ++index) {
      mean_[index] += 0.1 * (gradients[index] - mean_[index]);
      square_[index] += 0.01 * (gradients[index] * gradients[index] - square_[index]);
      weights[index] -= rate * mean_[index] / (std::sqrt(square_[index]) + 1e-4);
    }
  }

 private:
  std::vector<double> mean_;
  std::vector<double> square_;
};

}  // namespace ply
