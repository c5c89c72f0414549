// One round of learning for the ultimate bot: it plays itself, and its network is fitted to the
// games.

#include <array>

#include "games/ultimate/bot/best_first.hpp"
#include "tools/learning.hpp"
#include "tools/network_trainer.hpp"

namespace ply::ultimate {
namespace {

constexpr int max_random_plies = 10;
constexpr int noisy_percent = 12;
constexpr Score max_noise = 4'000;

/// The share of a position's target that comes from the rest of the game, rather than from its own
/// search.
constexpr float td_lambda = 0.7F;
constexpr Schedule schedule{.epochs = 8};

/// The best move after noise is added to each score, so that the games also show what follows a
/// mistake.
Move noisy_move(const BestFirst& search, Random& random) {
  Move chosen{};
  Score highest = -infinite_score;
  for (const auto& node : search.moves()) {
    const Score noisy_score = node.score + random.below(max_noise);
    if (noisy_score > highest) chosen = node.move;
    highest = std::max(highest, noisy_score);
  }
  return chosen;
}

/// Plays a game, with the tiebreak if the seed is odd. Returns one line: that flag, and for each
/// move its square, the score of the search, and whether the search chose the move.
std::string self_play_game(const Net& network, int nodes, std::uint64_t seed) {
  const Rules rules(seed % 2 == 1);
  Random random(seed);
  BestFirst search(rules, network);
  State state;
  std::string line = std::to_string(seed % 2);
  for (int random_plies = random.below(max_random_plies + 1); state.playable != 0; --random_plies) {
    Budget budget(nodes);
    search.advance(state);
    search.search(budget);
    const auto best = search.best(random);
    Move move = best.move;
    if (random.percent(noisy_percent)) move = noisy_move(search, random);
    if (random_plies > 0) move = random.pick(search.moves()).move;
    line += ' ' + std::to_string(9 * move.board + move.cell) + ',' + std::to_string(best.score) +
            (move == best.move ? ",1" : ",0");
    state.play(move);
  }
  return line;
}

struct Sample {
  State state;
  bool has_tiebreak;
  float share;  ///< The expected share of the points for the side to move.
};

/// Inverts `estimate_for`, and then applies the logistic curve that the network is fitted with.
float share_for(Score score) {
  if (is_forced(score)) return score > 0 ? 1 : 0;
  const float part = static_cast<float>(score) / (certain_estimate + 1);
  return 1 / (1 + std::exp(-part * std::sqrt(3 / (1 - part * part))));
}

bool add_samples(std::string_view line, std::vector<Sample>& samples) {
  const auto numbers = parse_ints(line, " ,");
  if (!numbers || numbers->size() % 3 != 1) return false;
  State state;
  const std::size_t first = samples.size();
  for (auto move = numbers->begin() + 1; move != numbers->end(); move += 3) {
    const auto [board, cell] = std::div(move[0], 9);
    if (move[0] < 0 || board > 8 || !contains(state.playable, board) ||
        !contains(state.empty_cells(board), cell))
      return false;
    samples.push_back({state, numbers->front() == 1, share_for(move[1])});
    state.play({static_cast<std::uint8_t>(board), static_cast<std::uint8_t>(cell)});
  }
  for (std::size_t later = samples.size() - first; later-- > 1;) {
    const bool was_best = (*numbers)[3 * later] == 1;
    float& share = samples[first + later - 1].share;
    if (was_best) share += td_lambda * (1 - samples[first + later].share - share);
  }
  return true;
}

/// Applies one of the eight rotations and reflections to a place in a square of three by three.
constexpr int transformed(int place, int symmetry) {
  const int file = (symmetry & 1) != 0 ? 2 - place % 3 : place % 3;
  const int rank = (symmetry & 2) != 0 ? 2 - place / 3 : place / 3;
  return (symmetry & 4) != 0 ? 3 * file + rank : 3 * rank + file;
}

State transformed(const State& state, int symmetry) {
  static const auto images = [] {
    std::array<std::array<Bitboard, all_places + 1>, 8> table{};
    for (int each = 0; each < 8; ++each) {
      for (Bitboard set = 0; set <= all_places; ++set) {
        for (const int place : places_of(set)) table[each][set] |= only(transformed(place, each));
      }
    }
    return table;
  }();
  const auto& image_of = images[symmetry];
  State image{
      .open = image_of[state.open], .playable = image_of[state.playable], .to_move = state.to_move};
  for (const Seat seat : {0, 1}) {
    image.won[seat] = image_of[state.won[seat]];
    for (int board = 0; board < 9; ++board)
      image.marks[seat][transformed(board, symmetry)] = image_of[state.marks[seat][board]];
  }
  return image;
}

Net fit(const Net& start, std::vector<Sample> samples) {
  // The search never evaluates these positions.
  std::erase_if(samples, [](const Sample& sample) { return sample.state.can_win_at_once(); });
  const auto make_example = [&](std::size_t index, Random& random, TrainingExample<1>& example) {
    const Sample& sample = samples[index];
    const State state = transformed(sample.state, random.below(8));
    for_each_feature(state, sample.has_tiebreak,
                     [&](int feature) { example.features[0].push_back(feature); });
    example.head = head_for(state, sample.has_tiebreak);
    example.target = 1 - sample.share;
  };
  return NetworkTrainer(start).fit(samples.size(), schedule, make_example);
}

int learn(const TrainingRound& round) {
  const std::string path = round.data_folder + "/network.txt";
  const auto network = read_or(path, Net());
  if (!network) return refuse(path, "is not a network");

  const auto play = [&](std::uint64_t seed) { return self_play_game(*network, round.nodes, seed); };
  std::vector<Sample> samples;
  const auto read = [&](std::string_view line) { return add_samples(line, samples); };
  if (const int status = gather_games(round, play, read)) return status;
  return save(path, fit(*network, std::move(samples)).text());
}

}  // namespace
}  // namespace ply::ultimate

int main(int count, char** arguments) {
  const auto round = ply::round_from(count, arguments);
  return round ? ply::ultimate::learn(*round) : 2;
}
