// One round of learning for the chess engine: it plays itself, and its weights and its network are
// fitted to the games.

#include "tools/chess-weights/fitting.hpp"
#include "tools/learning.hpp"

namespace ply::chess {
namespace {

int learn(const Round& round) {
  const std::string weights_path = round.data_folder + "/weights.txt";
  const std::string network_path = round.data_folder + "/network.txt";
  const auto weights = read_or(weights_path, plain_weights());
  if (!weights) return refuse(weights_path, "is not a file of weights");
  const auto network = read_or(network_path, Net());
  if (!network) return refuse(network_path, "is not a network");

  const Knowledge knowledge{*weights, *network};
  const auto play = [&](std::uint64_t seed) { return practice_game(knowledge, round.nodes, seed); };
  std::vector<Sample> samples;
  const auto read = [&](std::string_view line) { return add_samples(line, samples); };
  if (const int status = gather_games(round, play, read)) return status;

  const Weights fitted = fit(*weights, samples);
  // A new network, since the old one made up for other weights.
  if (const int status = save(network_path, fit(Net(), fitted, samples).text())) return status;
  return save(weights_path, fitted.text());
}

}  // namespace
}  // namespace ply::chess

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::chess::learn(*round) : 2;
}
