// One round of learning for the gomoku bot: it plays itself, and its weights are fitted to the
// games.

#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

#include "engine/core/text.hpp"
#include "tools/gomoku-weights/fitting.hpp"

namespace ply::gomoku {
namespace {

int refuse(const std::string& path, const char* reason) {
  std::fprintf(stderr, "%s %s\n", path.c_str(), reason);
  return 2;
}

std::string text_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

int learn(const std::string& weights_path, const std::string& games_path, int wanted, int nodes) {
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
  const std::string fitted = fit(*weights, games).text();
  if (std::ofstream(weights_path) << fitted << std::flush) return 0;
  return refuse(weights_path, "cannot be written");
}

}  // namespace
}  // namespace ply::gomoku

int main(int count, char** arguments) {
  if (count == 5) {
    const int games = ply::parse_int(arguments[3]).value_or(0);
    const int nodes = ply::parse_int(arguments[4]).value_or(0);
    if (games > 0 && nodes > 0) return ply::gomoku::learn(arguments[1], arguments[2], games, nodes);
  }
  std::fputs(
      "usage: gomoku-weights WEIGHTS GAMES COUNT NODES\n"
      "Plays with WEIGHTS at NODES a move until the file GAMES holds COUNT games, then fits\n"
      "WEIGHTS to them. It goes on from GAMES when it is started again.\n",
      stderr);
  return 2;
}
