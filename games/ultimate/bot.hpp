#pragma once

#include <memory>
#include <span>

#include "engine/search/bot.hpp"
#include "games/ultimate/bot/best_first.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// The lower levels search by random playouts, and make a beginner's two mistakes: they misjudge
/// moves of similar value, and they win a small board without checking where that sends the
/// opponent. The top level searches with the network, and reuses the tree of its previous move.
class Bot {
 public:
  static constexpr int top_level = 6;

  explicit Bot(const Rules& rules) : rules_(rules), top_search_(rules) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random);

  /// Replaces the network of the top level.
  Expected<void> load_weights(std::string_view text);

  /// The latest search of the top level.
  const BestFirst& top_search() const { return top_search_; }

 private:
  Move by_playouts(const State& state, int level, Budget& budget, Random& random) const;

  const Rules& rules_;
  std::unique_ptr<const Net> loaded_network_;
  BestFirst top_search_;
};

static_assert(WeightedBotFor<Bot, Rules>);

}  // namespace ply::ultimate
