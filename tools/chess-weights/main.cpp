// One round of training for the chess engine: it plays itself, and its weights and its network are
// fitted to the games.

#include "tools/chess-weights/fitting.hpp"
#include "tools/learning.hpp"

namespace ply::chess {
namespace {

int learn(const TrainingRound& round) {
  const std::string weights_path = round.data_folder + "/weights.txt";
  const std::string network_path = round.data_folder + "/network.txt";
  const auto weights = read_or(weights_path, prior_weights());
  if (!weights) return refuse(weights_path, "is not a file of weights");
  const auto network = read_or(network_path, Net());
  if (!network) return refuse(network_path, "is not a network");

  const EvalModel model{*weights, *network};
  const auto play = [&](std::uint64_t seed) { return self_play_game(model, round.nodes, seed); };
  std::vector<Sample> samples;
  const auto read = [&](std::string_view line) { return add_samples(line, samples); };
  if (const int status = gather_games(round, play, read)) return status;

  const Weights fitted = fit(*weights, samples);
  // The network starts from nothing, because the old one corrected the errors of the old weights.
  if (const int status = save(network_path, fit(Net(), fitted, samples).text())) return status;
  return save(weights_path, fitted.text());
}

}  // namespace
}  // namespace ply::chess

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::chess::learn(*round) : 2;
}
