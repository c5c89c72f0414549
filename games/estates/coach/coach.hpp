#pragma once

#include "engine/position/coach.hpp"
#include "games/estates/bot/bot.hpp"
#include "games/estates/bot/evaluator.hpp"

namespace ply::estates {

/// Advises the move of the top level. A score is the money that a move gains, in assets and in the
/// rent that they should earn.
class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 20'000, .mistake = 30, .costly = 60};

  explicit Coach(const Rules& rules)
      : rules_(rules), bot_(rules), odds_(landing_odds(rules.town(), JailPolicy::stay)) {}

  Assessment<Move> best(const State& state, Seat seat, Budget& budget) const;
  Assessment<Move> evaluate(const State& state, Seat seat, const Move& move, Budget& budget) const;
  Standings standings(const State& state) const;

  // Defined in reasons.cpp.
  Phrase name(const State& state, const Move& move) const;
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;

 private:
  /// The standings after `gain` is added to the value of `gainer`'s assets.
  Standings standings_with(const Position& position, Seat gainer, int gain) const;

  const Rules& rules_;
  Bot bot_;
  Odds odds_;
};

static_assert(EvaluatingCoachFor<Coach, Rules>);

}  // namespace ply::estates
