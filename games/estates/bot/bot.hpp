#pragma once

#include <span>

#include "engine/search/bot.hpp"
#include "games/estates/bot/odds.hpp"
#include "games/estates/rules.hpp"

namespace ply::estates {

/// The neighbour goes by printed prices. The landlord and the tycoon go by what deeds will earn on
/// the board in play; the landlord thinks too little of what a deal gives its partner, and never
/// borrows. None of them searches, so a decision takes microseconds.
class Bot {
 public:
  explicit Bot(const Rules& rules)
      : rules_(rules), odds_(landing_odds(rules.town(), JailPolicy::stay)) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const;

 private:
  const Rules& rules_;
  Odds odds_;
};

static_assert(BotFor<Bot, Rules>);

}  // namespace ply::estates
