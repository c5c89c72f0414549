// One round of training for the gomoku bot: it plays itself, and its weights are fitted to the
// games.

#include <string>

#include "tools/gomoku-weights/fitting.hpp"
#include "tools/learning.hpp"

namespace ply::gomoku {
namespace {

int learn(const TrainingRound& round) {
  const std::string path = round.data_folder + "/weights.txt";
  const auto weights = Weights::parse(text_of(path));
  if (!weights) return refuse(path, "is not a file of weights");

  const auto play = [&](std::uint64_t seed) {
    return game_line(play_against_itself(*weights, round.nodes, seed));
  };
  std::vector<SelfPlayGame> games;
  const auto read = [&](std::string_view line) {
    auto game = parse_game_line(line);
    if (game) games.push_back(std::move(*game));
    return game.has_value();
  };
  if (const int status = gather_games(round, play, read)) return status;
  return save(path, fit(*weights, games).text());
}

}  // namespace
}  // namespace ply::gomoku

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::gomoku::learn(*round) : 2;
}
