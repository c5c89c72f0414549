#pragma once

#include <span>

#include "engine/search/bot.hpp"
#include "games/ultimate/bot/best_first.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// The lower levels search by random playouts, and make a beginner's two mistakes: they misjudge
/// moves that look alike, and grab a small board without asking where that sends the opponent. The
/// top level searches with the network, and goes on from the tree of its previous move.
class Bot {
 public:
  static constexpr int top_level = 6;

  explicit Bot(const Rules& rules) : rules_(rules), kept_(rules) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// The latest search of the top level.
  const BestFirst& kept() const { return kept_; }

 private:
  Move by_playouts(const State& state, int level, Budget& budget, Random& random) const;

  const Rules& rules_;
  BestFirst kept_;
};

static_assert(BotFor<Bot, Rules>);

}  // namespace ply::ultimate
