#pragma once

#include <span>

#include "engine/search/bot.hpp"
#include "engine/search/monte_carlo.hpp"
#include "games/ultimate/playout.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// Six levels of one Monte Carlo search. The lower ones make a beginner's two mistakes: they
/// misjudge moves that look alike, and grab a small board without asking where that sends the
/// opponent. The top level goes on from the tree of its previous move.
class Bot {
 public:
  using Search = MonteCarlo<Rules, Playout>;

  explicit Bot(const Rules& rules) : rules_(rules), kept_(rules, Playout(rules)) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// The latest search of the top level.
  const Search& kept() const { return kept_; }

 private:
  const Rules& rules_;
  Search kept_;
};

static_assert(BotFor<Bot, Rules>);

}  // namespace ply::ultimate
