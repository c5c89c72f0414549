#pragma once

#include "engine/position/coach.hpp"
#include "games/ludo/evaluator.hpp"

namespace ply::ludo {

/// A score is a lead over the rivals, in tenths of a step.
class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 100'000, .mistake = 30, .costly = 60};

  explicit Coach(const Rules& rules) : rules_(rules), evaluator_(rules, learned_weights) {}

  Assessment<Move> best(const State& state, Seat seat, Budget& budget) const;
  Assessment<Move> evaluate(const State& state, Seat seat, const Move& move, Budget& budget) const;
  Standings standings(const State& state) const;

  // Defined in reasons.cpp.
  Phrase name(const State& state, const Move& move) const;
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;
  Phrase explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                         const Assessment<Move>& better) const;

 private:
  /// Assesses every legal move to the same depth.
  std::vector<Assessment<Move>> assess_all(const State& state, Seat seat, Budget& budget) const;
  Standings shares(const State& state, const SeatValues& values) const;

  const Rules& rules_;
  Evaluator evaluator_;
};

static_assert(EvaluatingCoachFor<Coach, Rules>);

}  // namespace ply::ludo
