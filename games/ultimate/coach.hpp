#pragma once

#include "engine/position/coach.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 40'000, .costly = 160};

  explicit Coach(const Rules& rules) : rules_(rules) {}

  Assessment<Move> best(const State& state, Seat seat, Budget& budget) const;

  // Defined in reasons.cpp.
  static Phrase name(const State& state, const Move& move);
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;

 private:
  const Rules& rules_;
};

static_assert(CoachFor<Coach, Rules>);

}  // namespace ply::ultimate
