#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/bot.hpp"
#include "engine/search/monte_carlo.hpp"

namespace ply {

/// Finishes a game of two seats with uniformly random moves.
template <Game Rules>
class RandomPlayout {
 public:
  explicit RandomPlayout(const Rules& rules) : rules_(rules) {}

  std::optional<Seat> operator()(typename Rules::State state, Random& random) const {
    std::vector<typename Rules::Move> moves;
    Events<typename Rules::Event> no_events;
    for (Turn turn = rules_.turn(state); !turn.is_over(); turn = rules_.turn(state)) {
      moves.clear();
      rules_.moves(state, turn.must.first(), moves);
      rules_.apply(state, turn.must.first(), moves[random.below(std::ssize(moves))], no_events);
    }
    const auto ranks = rules_.result(state).ranks;
    if (ranks[0] == ranks[1]) return std::nullopt;
    return ranks[0] < ranks[1] ? 0 : 1;
  }

 private:
  const Rules& rules_;
};

/// A bot that needs nothing but the rules, for any game of two seats and no chance that random
/// play brings to an end.
template <Game Rules>
class MonteCarloBot {
 public:
  explicit MonteCarloBot(const Rules& rules) : rules_(rules) {}

  static std::span<const Level> levels(const Rules& /*rules*/) { return all_levels; }

  typename Rules::Move choose(const typename Rules::State& state, Seat /*seat*/, int level,
                              Budget& budget, Random& random) const {
    MonteCarlo search(rules_, RandomPlayout(rules_));
    search.restart(state);
    search.search(budget, random);
    return search.best(random, noise_by_level[level - 1]);
  }

 private:
  static constexpr std::array<Level, 3> all_levels{
      {{"easy", 20}, {"medium", 600}, {"hard", 50'000}}};
  static constexpr std::array noise_by_level{80, 30, 0};

  const Rules& rules_;
};

}  // namespace ply
