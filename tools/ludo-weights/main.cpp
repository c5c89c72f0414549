// Learns the weights of the top level of ludo by policy gradient. Four bots that look one move
// ahead play each other, and choose at random among moves that look about as good. A choice is made
// likelier if the game went on better than was to be expected. What is to be expected is the
// forecast of a second set of weights, which is learned along the way.

#include <cmath>
#include <cstdio>
#include <numeric>

#include "games/ludo/evaluator.hpp"
#include "tools/learning.hpp"

namespace ply::ludo {
namespace {

/// The lead in standing that makes the odds e to 1, of a win and of a choice.
constexpr double standing_per_logit = 8'000;
constexpr double temperature = 100;
/// How much of what a position is worth comes from the next, rather than from its own forecast.
constexpr double hindsight = 0.99;
constexpr int games_per_step = 20;
constexpr double first_forecast_step = 30;
constexpr double first_policy_step = 5;

using Vector = std::array<double, Weights::count>;
using Shares = std::array<double, colours>;

/// Calls `note(seat, weight, times)` for all that a position has.
template <class Note>
void tally(const Evaluator& evaluator, const State& state, const Note& note) {
  const auto on_track = [&](Seat seat, int situation, Step step) {
    const double part = static_cast<double>(step) / Weights::span;
    const int curve = Weights::curves + 3 * situation;
    note(seat, curve, 1);
    note(seat, curve + 1, part);
    note(seat, curve + 2, part * part);
  };
  evaluator.survey(state, on_track, note);
}

std::array<Vector, colours> counts_in(const Evaluator& evaluator, const State& state) {
  std::array<Vector, colours> counts{};
  tally(evaluator, state,
        [&](Seat seat, int weight, double times) { counts[seat][weight] += times; });
  return counts;
}

Shares chances_of(const std::array<Vector, colours>& counts, const Vector& values) {
  Shares odds{};
  for (Seat seat = 0; seat < colours; ++seat) {
    odds[seat] =
        std::exp(std::inner_product(values.begin(), values.end(), counts[seat].begin(), 0.0) /
                 standing_per_logit);
  }
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (double& share : odds) share /= total;
  return odds;
}

/// A position before a roll, and the choice that the roll led to, if any.
struct Moment {
  State state;
  /// By weight: how much more the chosen move had of it than the moves had on average.
  std::optional<Vector> leaning{};
};

/// The same sum as `Evaluator::evaluate`, but with no special regard for the leader.
Vector lead_in(const Evaluator& evaluator, const State& state, Seat seat) {
  Vector lead{};
  tally(evaluator, state, [&](Seat owner, int weight, double times) {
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
             Moment& moment) {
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
  double lot = total * random.below(1'000'000) / 1e6;
  std::size_t chosen = 0;
  while (chosen + 1 < odds.size() && (lot -= odds[chosen]) >= 0) ++chosen;

  Vector& leaning = moment.leaning.emplace();
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const double surprise = (index == chosen ? 1 : 0) - odds[index] / total;
    const Vector lead = lead_in(evaluator, choices[index], state.seat);
    for (int weight = 0; weight < Weights::count; ++weight)
      leaning[weight] += surprise * lead[weight];
  }
  return choices[chosen];
}

/// The last moment is the end.
std::vector<Moment> practice_game(const Rules& rules, const Evaluator& evaluator, Random& random) {
  std::vector<Moment> game{{rules.start()}};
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
  Vector slopes{};
  Adam adam{Weights::count};

  Learner() { std::ranges::copy(plain_weights.values, values.begin()); }

  void step(double length) {
    adam.step(values, slopes, length);
    slopes = {};
  }
};

void study(const Evaluator& evaluator, const std::vector<Moment>& game, Learner& forecast,
           Learner& policy) {
  Shares worth{};
  for (Seat seat = 0; seat < colours; ++seat)
    worth[seat] = game.back().state.ranks[seat] == 1 ? 1 : 0;
  for (auto moment = game.rbegin() + 1; moment != game.rend(); ++moment) {
    const auto counts = counts_in(evaluator, moment->state);
    const Shares chances = chances_of(counts, forecast.values);
    for (Seat seat = 0; seat < colours; ++seat) {
      const double error = chances[seat] - worth[seat];
      for (int weight = 0; weight < Weights::count; ++weight)
        forecast.slopes[weight] += error * counts[seat][weight];
      if (moment->leaning && seat == moment->state.seat) {
        for (int weight = 0; weight < Weights::count; ++weight)
          policy.slopes[weight] += error * (*moment->leaning)[weight];
      }
      worth[seat] += (1 - hindsight) * error;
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
  Learner forecast;
  Learner policy;
  Random random(1);
  for (int played = 0; played < games; played += games_per_step) {
    const Evaluator evaluator(rules, rounded(policy.values));
    for (int game = 0; game < games_per_step; ++game)
      study(evaluator, practice_game(rules, evaluator, random), forecast, policy);
    const double left = static_cast<double>(games - played) / games;
    forecast.step(first_forecast_step * left);
    policy.step(first_policy_step * left);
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
