#pragma once

#include "engine/position/coach.hpp"
#include "games/four-in-a-row/bot/solver.hpp"

namespace ply::four_in_a_row {

class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 2'000'000, .hides_wins = true};

  explicit Coach(const Rules& rules) : rules_(rules), solver_(rules, Solver::playing_table_bytes) {}

  Assessment<Move> best(const State& state, Seat seat, Budget& budget,
                        SearchGoal goal = SearchGoal::score);
  bool can_solve(const State& state) const;

  // Defined in reasons.cpp.
  static Phrase name(const State& state, const Move& move);
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;
  Phrase explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                         const Assessment<Move>& better) const;

 private:
  Assessment<Move> proven(const State& state, const Proof& proof) const;

  const Rules& rules_;
  Solver solver_;
};

static_assert(SolvingCoachFor<Coach, Rules> && FaultFindingCoachFor<Coach, Rules>);

}  // namespace ply::four_in_a_row
