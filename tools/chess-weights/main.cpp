// One round of learning for the chess engine: it plays itself, and its weights are fitted to the
// games.

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tools/chess-weights/fitting.hpp"
#include "tools/learning.hpp"

namespace ply::chess {
namespace {

/// It follows the samples of each game.
constexpr std::string_view end_of_game = "-";

int learn(const Round& round) {
  const bool is_first = !std::filesystem::exists(round.weights_path);
  const auto weights = is_first ? plain_weights() : Weights::parse(text_of(round.weights_path));
  if (!weights) return refuse(round.weights_path, "is not a file of weights");

  std::ofstream journal(round.games_path, std::ios::app);
  const std::string earlier = text_of(round.games_path);
  for (auto game = std::ranges::count(split(earlier, "\n"), end_of_game); game < round.games;
       ++game) {
    journal << practice_game(*weights, round.nodes, scramble(round.nodes) + game) << end_of_game
            << '\n';
    if (!journal.flush()) return refuse(round.games_path, "cannot be written");
  }

  std::vector<Sample> samples;
  const std::string all = text_of(round.games_path);
  for (const std::string_view line : split(all, "\n")) {
    if (line == end_of_game) continue;
    const auto sample = parse_sample(line);
    if (!sample) return refuse(round.games_path, "has a line that is not a sample");
    samples.push_back(*sample);
  }
  return save(round.weights_path, fit(*weights, samples).text());
}

}  // namespace
}  // namespace ply::chess

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::chess::learn(*round) : 2;
}
