#pragma once

#include <span>

#include "engine/search/bot.hpp"
#include "games/ludo/evaluator.hpp"
#include "games/ludo/rules.hpp"

namespace ply::ludo {

/// The gentle level plays as a small child does: it captures, else brings a token out, else moves
/// its rearmost token. The careful level looks one move ahead at progress and risk. The sharp level
/// has learned what these are worth, and looks through the next rolls of the table.
class Bot {
 public:
  explicit Bot(const Rules& rules)
      : rules_(rules), plain_(rules, plain_weights), learned_(rules, learned_weights) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const;

 private:
  Move gentle_move(const State& state, Seat seat) const;

  const Rules& rules_;
  Evaluator plain_;
  Evaluator learned_;
};

static_assert(BotFor<Bot, Rules>);

}  // namespace ply::ludo
