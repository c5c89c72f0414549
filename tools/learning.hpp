#pragma once

#include <cmath>
#include <cstdio>
#include <fstream>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "engine/core/text.hpp"

// What the programs that fit a bot's weights to its own games have in common.

namespace ply {

struct Round {
  std::string weights_path;
  std::string games_path;
  int games = 0;
  int nodes = 0;
};

/// Prints the usage if the arguments are wrong.
inline std::optional<Round> round_from(int count, char** arguments) {
  if (count == 5) {
    Round round{arguments[1], arguments[2], parse_int(arguments[3]).value_or(0),
                parse_int(arguments[4]).value_or(0)};
    if (round.games > 0 && round.nodes > 0) return round;
  }
  std::fprintf(stderr,
               "usage: %s WEIGHTS GAMES COUNT NODES\n"
               "Plays with WEIGHTS at NODES a move until the file GAMES holds COUNT games, then\n"
               "fits WEIGHTS to them. It goes on from GAMES when it is started again.\n",
               arguments[0]);
  return std::nullopt;
}

/// Returns the exit status.
inline int refuse(const std::string& path, const char* reason) {
  std::fprintf(stderr, "%s %s\n", path.c_str(), reason);
  return 2;
}

/// Empty if there is no such file.
inline std::string text_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// Returns the exit status.
inline int save(const std::string& path, const std::string& text) {
  return std::ofstream(path) << text << std::flush ? 0 : refuse(path, "cannot be written");
}

/// Gradient descent in which each weight's step is scaled by its usual slope. A weight that is
/// seldom used takes longer steps, since it has less effect.
class Adam {
 public:
  explicit Adam(std::size_t weights) : mean_(weights), square_(weights) {}

  void step(std::span<double> weights, std::span<const double> slopes, double length) {
    for (std::size_t index = 0; index < weights.size(); ++index) {
      mean_[index] += 0.1 * (slopes[index] - mean_[index]);
      square_[index] += 0.01 * (slopes[index] * slopes[index] - square_[index]);
      weights[index] -= length * mean_[index] / (std::sqrt(square_[index]) + 1e-4);
    }
  }

 private:
  std::vector<double> mean_;
  std::vector<double> square_;
};

}  // namespace ply
