#include "tools/gomoku-weights/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "games/gomoku/bot/threat_space_search.hpp"
#include "tools/learning.hpp"

namespace ply::gomoku {
namespace {

/// The score, and the difference of urgency, that give odds of e to 1.
constexpr double score_per_logit = 200;
constexpr double urgency_per_logit = 1000;

/// The share of a position's target that comes from later positions, and not from its own search.
constexpr double td_lambda = 0.8;

constexpr int epochs = 8;
constexpr std::size_t batch_size = 256;

using Vector = std::array<double, Weights::count>;

struct Term {
  std::uint16_t weight;
  std::uint16_t times;
};

struct PositionSample {
  std::vector<Term> terms;
  double chance;  ///< The chance that the side to move wins.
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
    Weights::for_pairs(board.pattern(point, board.opponent_colour()),
                       [&](int pair) { ++times[Weights::opponent_pairs + pair]; });
  }
  times[Weights::own_threats] = 1;
  for (int index = 1; index < threat_count; ++index) {
    const auto threat = static_cast<Threat>(index);
    times[Weights::own_threats + index] = board.has(board.to_move(), threat) ? 1 : 0;
    times[Weights::opponent_threats + index] = board.has(board.opponent_colour(), threat) ? 1 : 0;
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
  Weights::for_pairs(board.pattern(point, board.opponent_colour()),
                     [&](int pair) { add(Weights::defence_pairs + pair); });
  add(Weights::near_own_move + Weights::nearness(point, board.earlier_move(2)));
  add(Weights::near_opponent_move + Weights::nearness(point, board.earlier_move(1)));
  return terms;
}

ChoiceSample choice_sample(Board& board, Point best) {
  ChoiceSample moves{move_terms(board, best)};
  for (const Point point : candidate_moves(board)) {
    if (point != best) moves.push_back(move_terms(board, point));
  }
  return moves;
}

/// The target for each move: its player's winning chance, blended with later positions for as long
/// as the best moves were played.
std::vector<double> chances_in(const SelfPlayGame& game) {
  std::vector<double> chances(game.size());
  for (std::size_t ply = game.size(); ply-- > 0;) {
    const auto& [played, best] = game[ply];
    chances[ply] = chance_of(best.score / score_per_logit);
    if (ply + 1 == game.size() || played != best.point || is_forced(best.score)) continue;
    chances[ply] += td_lambda * (1 - chances[ply + 1] - chances[ply]);
  }
  return chances;
}

struct Samples {
  std::vector<PositionSample> positions;
  std::vector<ChoiceSample> choices;

  /// Skips the positions that a search decides without the weights.
  void add(const PatternTables& tables, const SelfPlayGame& game) {
    const std::vector<double> chances = chances_in(game);
    Board board(tables, self_play_rules().start());
    for (std::size_t ply = 0; ply < game.size(); board.play(game[ply++].played)) {
      const ScoredPoint best = game[ply].best;
      Budget budget;
      if (best.point == no_point || faces_five(board) || quick_vcf(board, budget)) continue;
      positions.push_back({position_terms(board), chances[ply]});
      if (best.score > -max_estimate) choices.push_back(choice_sample(board, best.point));
    }
  }
};

// Each of these adds the gradient of a sample's cross entropy to `gradient`, and returns that loss.

double add_gradient(const PositionSample& sample, const Vector& weights, Vector& gradient) {
  constexpr double per_logit = score_per_logit * Weights::per_score;
  double sum = 0;
  for (const auto [weight, times] : sample.terms) sum += weights[weight] * times;
  const double chance = std::clamp(chance_of(sum / per_logit), 1e-9, 1 - 1e-9);
  for (const auto [weight, times] : sample.terms) {
    gradient[weight] += (chance - sample.chance) * times / per_logit;
  }
  return -sample.chance * std::log(chance) - (1 - sample.chance) * std::log(1 - chance);
}

double add_gradient(const ChoiceSample& moves, const Vector& weights, Vector& gradient) {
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
void run_gradient_descent(std::vector<Sample>& samples, double first_step, int passes,
                          Vector& weights) {
  Random random(1);
  Adam adam(Weights::count);
  for (int pass = 0; pass < passes; ++pass) {
    random.shuffle(samples);
    const double step = first_step * (passes - pass) * (passes - pass) / (passes * passes);
    double loss = 0;
    Vector gradient{};
    for (std::size_t index = 0; index < samples.size(); ++index) {
      loss += add_gradient(samples[index], weights, gradient);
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

Weights fit(const Weights& start, const std::vector<SelfPlayGame>& games) {
  const PatternTables tables(self_play_rules().variant(), start);
  Samples samples;
  for (const SelfPlayGame& game : games) samples.add(tables, game);

  Vector weights{};
  std::ranges::copy(start.values, weights.begin());
  run_gradient_descent(samples.positions, 1, 10 * epochs, weights);
  run_gradient_descent(samples.choices, 8, epochs, weights);

  Weights fitted;
  std::ranges::transform(weights, fitted.values.begin(), [](double weight) {
    return std::clamp(static_cast<int>(std::lround(weight)), -Weights::max_value,
                      Weights::max_value);
  });
  return fitted;
}

}  // namespace ply::gomoku
