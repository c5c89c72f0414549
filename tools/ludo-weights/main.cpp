// Learns the weights of ludo's top level by policy gradient. Four bots that look one move ahead
// play each other, and choose at random among moves of similar value. A choice is made likelier if
// the game then went better than expected. The expectation comes from a second set of weights, the
// critic, which is learned at the same time.

#include <cmath>
#include <cstdio>
#include <numeric>

#include "games/ludo/evaluator.hpp"
#include "tools/learning.hpp"

namespace ply::ludo {
namespace {

/// The leads that give odds of e to 1: of winning the game, and of a move being chosen.
constexpr double value_per_logit = 8'000;
constexpr double temperature = 100;
/// The share of a position's target that comes from the next position, rather than from the critic.
constexpr double td_lambda = 0.99;
constexpr int games_per_step = 20;
constexpr double critic_rate = 30;
constexpr double policy_rate = 5;

using Vector = std::array<double, Weights::count>;
using Shares = std::array<double, colours>;

/// Calls `visit(seat, weight, times)` for each weight that a position uses.
template <class Visit>
void for_each_term(const Evaluator& evaluator, const State& state, const Visit& visit) {
  const auto on_track = [&](Seat seat, int situation, RouteStep step) {
    const double part = static_cast<double>(step) / Weights::span;
    const int curve = Weights::curves + 3 * situation;
    visit(seat, curve, 1);
    visit(seat, curve + 1, part);
    visit(seat, curve + 2, part * part);
  };
  evaluator.for_each_feature(state, on_track, visit);
}

std::array<Vector, colours> features_of(const Evaluator& evaluator, const State& state) {
  std::array<Vector, colours> features{};
  for_each_term(evaluator, state,
                [&](Seat seat, int weight, double times) { features[seat][weight] += times; });
  return features;
}

Shares chances_of(const std::array<Vector, colours>& features, const Vector& values) {
  Shares odds{};
  for (Seat seat = 0; seat < colours; ++seat) {
    odds[seat] =
        std::exp(std::inner_product(values.begin(), values.end(), features[seat].begin(), 0.0) /
                 value_per_logit);
  }
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (double& share : odds) share /= total;
  return odds;
}

/// A position before a roll, and the choice that the roll led to, if any.
struct TrainingExample {
  State state;
  /// For each weight, the chosen move's feature minus the mean of that feature over all moves.
  std::optional<Vector> log_policy_gradient{};
};

/// The features of a seat's lead, as `Evaluator::evaluate` sums them but without its extra weight
/// for the leader.
Vector lead_in(const Evaluator& evaluator, const State& state, Seat seat) {
  Vector lead{};
  for_each_term(evaluator, state, [&](Seat owner, int weight, double times) {
    lead[weight] += owner == seat ? times : -times / (colours - 1);
  });
  return lead;
}

State after(const Rules& rules, State state, Move move) {
  Events<Event> no_events;
  rules.apply(state, state.seat, move, no_events);
  return state;
}

State choose(const Rules& rules, const Evaluator& evaluator, const State& state, Random& random,
             TrainingExample& example) {
  std::vector<Move> moves;
  rules.moves(state, state.seat, moves);
  if (moves.size() == 1) return after(rules, state, moves.front());
  std::vector<State> choices;
  std::vector<double> odds;
  for (const Move move : moves) {
    choices.push_back(after(rules, state, move));
    odds.push_back(static_cast<double>(evaluator.evaluate(choices.back())[state.seat]));
  }
  const double best = std::ranges::max(odds);
  for (double& each : odds) each = std::exp((each - best) / temperature);
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  double drawn = total * random.below(1'000'000) / 1e6;
  std::size_t chosen = 0;
  while (chosen + 1 < odds.size() && (drawn -= odds[chosen]) >= 0) ++chosen;

  Vector& log_policy_gradient = example.log_policy_gradient.emplace();
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const double excess = (index == chosen ? 1 : 0) - odds[index] / total;
    const Vector lead = lead_in(evaluator, choices[index], state.seat);
    for (int weight = 0; weight < Weights::count; ++weight)
      log_policy_gradient[weight] += excess * lead[weight];
  }
  return choices[chosen];
}

/// The last example holds the final position.
std::vector<TrainingExample> self_play_game(const Rules& rules, const Evaluator& evaluator,
                                            Random& random) {
  std::vector<TrainingExample> game{{rules.start()}};
  while (game.back().state.phase != Phase::over) {
    State state = after(rules, after(rules, game.back().state, Move::roll()),
                        Move::die(1 + random.below(die_faces)));
    if (state.phase == Phase::move) state = choose(rules, evaluator, state, random, game.back());
    game.push_back({state});
  }
  return game;
}

struct Learner {
  Vector values{};
  Vector gradients{};
  Adam adam{Weights::count};

  Learner() { std::ranges::copy(careful_weights.values, values.begin()); }

  void step(double rate) {
    adam.step(values, gradients, rate);
    gradients = {};
  }
};

void add_gradients(const Evaluator& evaluator, const std::vector<TrainingExample>& game,
                   Learner& critic, Learner& policy) {
  Shares target{};
  for (Seat seat = 0; seat < colours; ++seat)
    target[seat] = game.back().state.ranks[seat] == 1 ? 1 : 0;
  for (auto example = game.rbegin() + 1; example != game.rend(); ++example) {
    const auto features = features_of(evaluator, example->state);
    const Shares chances = chances_of(features, critic.values);
    for (Seat seat = 0; seat < colours; ++seat) {
      const double error = chances[seat] - target[seat];
      for (int weight = 0; weight < Weights::count; ++weight)
        critic.gradients[weight] += error * features[seat][weight];
      if (example->log_policy_gradient && seat == example->state.seat) {
        for (int weight = 0; weight < Weights::count; ++weight)
          policy.gradients[weight] += error * (*example->log_policy_gradient)[weight];
      }
      target[seat] += (1 - td_lambda) * error;
    }
  }
}

Weights rounded(const Vector& values) {
  Weights weights;
  std::ranges::transform(values, weights.values.begin(),
                         [](double value) { return static_cast<int>(std::lround(value)); });
  return weights;
}

Weights learn(int games) {
  const Rules rules =
      Rules::create({resolve_options(Rules::info().options, {}, {}, colours).value(), colours})
          .value();
  Learner critic;
  Learner policy;
  Random random(1);
  for (int played = 0; played < games; played += games_per_step) {
    const Evaluator evaluator(rules, rounded(policy.values));
    for (int game = 0; game < games_per_step; ++game)
      add_gradients(evaluator, self_play_game(rules, evaluator, random), critic, policy);
    const double left = static_cast<double>(games - played) / games;
    critic.step(critic_rate * left);
    policy.step(policy_rate * left);
  }
  return rounded(policy.values);
}

}  // namespace
}  // namespace ply::ludo

int main(int count, char** arguments) try {
  const int games = count == 3 ? ply::parse_int(arguments[2]).value_or(0) : 0;
  if (games <= 0) {
    std::fprintf(stderr, "usage: %s FOLDER COUNT\nWrites FOLDER/weights.txt after COUNT games.\n",
                 arguments[0]);
    return 2;
  }
  std::string text;
  int written = 0;
  for (const int weight : ply::ludo::learn(games).values)
    text += std::to_string(weight) + (++written % 3 == 0 ? ",\n" : ", ");
  text.back() = '\n';
  return ply::save(std::string(arguments[1]) + "/weights.txt", text);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
