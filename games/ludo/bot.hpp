#pragma once

#include <span>

#include "engine/search/bot.hpp"
#include "games/ludo/evaluator.hpp"
#include "games/ludo/rules.hpp"

namespace ply::ludo {

/// The gentle level plays as a small child does: it captures, else brings a token out, else moves
/// its rearmost token. The careful level looks one move ahead at progress and risk. The sharp level
/// looks through the next rolls of the table as well.
class Bot {
 public:
  explicit Bot(const Rules& rules) : rules_(rules), evaluator_(rules) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const;

 private:
  Move gentle_move(const State& state, Seat seat) const;

  const Rules& rules_;
  Evaluator evaluator_;
};

static_assert(BotFor<Bot, Rules>);

}  // namespace ply::ludo
