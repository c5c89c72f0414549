#include "tools/gomoku-weights/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "games/gomoku/bot/threat_search.hpp"
#include "tools/learning.hpp"

namespace ply::gomoku {
namespace {

/// The score, and the difference of urgency, that make the odds e to 1.
constexpr double score_per_logit = 200;
constexpr double urgency_per_logit = 1000;

/// How much of a position's target comes from what happened later, rather than from its own search.
constexpr double hindsight = 0.8;

constexpr int epochs = 8;
constexpr std::size_t batch_size = 256;

using Vector = std::array<double, Weights::count>;

struct Term {
  std::uint16_t weight;
  std::uint16_t times;
};

struct PositionSample {
  std::vector<Term> terms;
  double chance;  ///< That the side to move wins.
};

/// The weights that add up to a move's urgency.
using MoveTerms = std::array<std::uint16_t, 14>;

/// The best move comes first.
using ChoiceSample = std::vector<MoveTerms>;

double chance_of(double logit) {
  return 1 / (1 + std::exp(-logit));
}

/// The same sum as `Board::estimate`.
std::vector<Term> position_terms(const Board& board) {
  std::array<std::uint16_t, Weights::count> times{};
  for (const Point point : board.empty_points()) {
    Weights::for_pairs(board.pattern(point, board.to_move()),
                       [&](int pair) { ++times[Weights::own_pairs + pair]; });
    Weights::for_pairs(board.pattern(point, board.waiting()),
                       [&](int pair) { ++times[Weights::rival_pairs + pair]; });
  }
  times[Weights::own_threats] = 1;
  for (int index = 1; index < threat_count; ++index) {
    const auto threat = static_cast<Threat>(index);
    times[Weights::own_threats + index] = board.has(board.to_move(), threat) ? 1 : 0;
    times[Weights::rival_threats + index] = board.has(board.waiting(), threat) ? 1 : 0;
  }
  std::vector<Term> terms;
  for (int weight = 0; weight < Weights::count; ++weight) {
    if (times[weight] > 0) terms.push_back({static_cast<std::uint16_t>(weight), times[weight]});
  }
  return terms;
}

/// The same sum as `Board::urgency`.
MoveTerms move_terms(const Board& board, Point point) {
  MoveTerms terms{};
  auto* next = terms.data();
  const auto add = [&](int weight) { *next++ = static_cast<std::uint16_t>(weight); };
  Weights::for_pairs(board.pattern(point, board.to_move()),
                     [&](int pair) { add(Weights::attack_pairs + pair); });
  Weights::for_pairs(board.pattern(point, board.waiting()),
                     [&](int pair) { add(Weights::defence_pairs + pair); });
  add(Weights::near_own_move + Weights::nearness(point, board.earlier_move(2)));
  add(Weights::near_rival_move + Weights::nearness(point, board.earlier_move(1)));
  return terms;
}

ChoiceSample choice_sample(Board& board, Point best) {
  ChoiceSample moves{move_terms(board, best)};
  for (const Point point : sensible_moves(board)) {
    if (point != best) moves.push_back(move_terms(board, point));
  }
  return moves;
}

/// For each move, the chance of its player, with hindsight as far as best moves were played.
std::vector<double> chances_in(const PracticeGame& game) {
  std::vector<double> chances(game.size());
  for (std::size_t ply = game.size(); ply-- > 0;) {
    const auto& [played, best] = game[ply];
    chances[ply] = chance_of(best.score / score_per_logit);
    if (ply + 1 == game.size() || played != best.point || is_forced(best.score)) continue;
    chances[ply] += hindsight * (1 - chances[ply + 1] - chances[ply]);
  }
  return chances;
}

struct Samples {
  std::vector<PositionSample> positions;
  std::vector<ChoiceSample> choices;

  /// Leaves out what a search settles without asking the weights.
  void add(const Knowledge& knowledge, const PracticeGame& game) {
    const std::vector<double> chances = chances_in(game);
    Board board(knowledge, practice_rules().start());
    for (std::size_t ply = 0; ply < game.size(); board.play(game[ply++].played)) {
      const Verdict best = game[ply].best;
      Budget budget;
      if (best.point == no_point || faces_five(board) || quick_win_by_fours(board, budget))
        continue;
      positions.push_back({position_terms(board), chances[ply]});
      if (best.score > -max_estimate) choices.push_back(choice_sample(board, best.point));
    }
  }
};

// Each of these adds the gradient of a sample's cross entropy to `gradient`, and returns that loss.

double learn_from(const PositionSample& sample, const Vector& weights, Vector& gradient) {
  constexpr double per_logit = score_per_logit * Weights::per_score;
  double sum = 0;
  for (const auto [weight, times] : sample.terms) sum += weights[weight] * times;
  const double chance = std::clamp(chance_of(sum / per_logit), 1e-9, 1 - 1e-9);
  for (const auto [weight, times] : sample.terms) {
    gradient[weight] += (chance - sample.chance) * times / per_logit;
  }
  return -sample.chance * std::log(chance) - (1 - sample.chance) * std::log(1 - chance);
}

double learn_from(const ChoiceSample& moves, const Vector& weights, Vector& gradient) {
  std::vector<double> odds;
  double total = 0;
  for (const MoveTerms& terms : moves) {
    double sum = 0;
    for (const int weight : terms) sum += weights[weight];
    total += odds.emplace_back(std::exp(sum / urgency_per_logit));
  }
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const double error = odds[index] / total - (index == 0 ? 1 : 0);
    for (const int weight : moves[index]) gradient[weight] += error / urgency_per_logit;
  }
  return -std::log(odds.front() / total);
}

template <class Sample>
void descend(std::vector<Sample>& samples, double first_step, int passes, Vector& weights) {
  Random random(1);
  Adam adam(Weights::count);
  for (int pass = 0; pass < passes; ++pass) {
    random.shuffle(samples);
    const double step = first_step * (passes - pass) * (passes - pass) / (passes * passes);
    double loss = 0;
    Vector gradient{};
    for (std::size_t index = 0; index < samples.size(); ++index) {
      loss += learn_from(samples[index], weights, gradient);
      if ((index + 1) % batch_size != 0) continue;
      adam.step(weights, gradient, step);
      gradient = {};
    }
    if (pass + 1 < passes) continue;
    std::fprintf(stderr, "%zu samples, mean loss %.4f\n", samples.size(),
                 loss / static_cast<double>(samples.size()));
  }
}

}  // namespace

Weights fit(const Weights& start, const std::vector<PracticeGame>& games) {
  const Knowledge knowledge(practice_rules().variant(), start);
  Samples samples;
  for (const PracticeGame& game : games) samples.add(knowledge, game);

  Vector weights{};
  std::ranges::copy(start.values, weights.begin());
  descend(samples.positions, 1, 10 * epochs, weights);
  descend(samples.choices, 8, epochs, weights);

  Weights fitted;
  std::ranges::transform(weights, fitted.values.begin(), [](double weight) {
    return std::clamp(static_cast<int>(std::lround(weight)), -Weights::max_value,
                      Weights::max_value);
  });
  return fitted;
}

}  // namespace ply::gomoku
