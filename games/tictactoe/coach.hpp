#pragma once

#include "engine/position/coach.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {

class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 200'000, .hides_wins = true};

  explicit Coach(const Rules& rules) : rules_(rules) {}

  Assessment<Move> best(const State& state, Seat seat, Budget& budget) const;

  // Defined in reasons.cpp.
  Phrase name(const State& state, const Move& move) const;
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;
  Phrase explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                         const Assessment<Move>& better) const;

 private:
  Move most_promising(const State& state, Seat seat, const std::vector<Move>& tied) const;

  const Rules& rules_;
};

static_assert(FaultFindingCoachFor<Coach, Rules>);

}  // namespace ply::tictactoe
