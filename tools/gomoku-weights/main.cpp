// One round of learning for the gomoku bot: it plays itself, and its weights are fitted to the
// games.

#include <fstream>
#include <string>

#include "engine/core/text.hpp"
#include "tools/gomoku-weights/fitting.hpp"
#include "tools/learning.hpp"

namespace ply::gomoku {
namespace {

int learn(const Round& round) {
  const auto& [weights_path, games_path, wanted, nodes] = round;
  const auto weights = Weights::parse(text_of(weights_path));
  if (!weights) return refuse(weights_path, "is not a file of weights");

  std::vector<PracticeGame> games;
  const std::string earlier = text_of(games_path);
  for (const std::string_view line : split(earlier, "\n")) {
    auto game = parse_game_line(line);
    if (!game) return refuse(games_path, "has a line that is not a game");
    games.push_back(std::move(*game));
  }
  std::ofstream journal(games_path, std::ios::app);
  while (std::ssize(games) < wanted) {
    games.push_back(play_practice_game(*weights, nodes, scramble(nodes) + games.size()));
    if (!(journal << game_line(games.back()) << std::flush)) {
      return refuse(games_path, "cannot be written");
    }
  }
  return save(weights_path, fit(*weights, games).text());
}

}  // namespace
}  // namespace ply::gomoku

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::gomoku::learn(*round) : 2;
}
