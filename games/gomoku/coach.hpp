#pragma once

#include "engine/position/coach.hpp"
#include "games/gomoku/bot/search.hpp"

namespace ply::gomoku {

/// Only a result of the threat-space search counts as proven, because the main search prunes moves.
class Coach {
 public:
  static constexpr CoachTraits traits{.nodes = 150'000, .costly = 300};

  explicit Coach(const Rules& rules);

  Assessment<Move> best(const State& state, Seat seat, Budget& budget);

  // Defined in reasons.cpp.
  Phrase name(const State& state, const Move& move) const;
  Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment) const;

 private:
  Assessment<Move> best_stone(const State& state, Budget& budget);
  ScoredPoint search_best(const State& state, Budget& budget);

  const Rules& rules_;
  PatternTables tables_;
  SearchTable table_;
};

static_assert(CoachFor<Coach, Rules>);

}  // namespace ply::gomoku
