#pragma once

#include "engine/position/coach.hpp"
#include "games/chess/bot/search.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

/// Scores are in centipawns. Only a mate, or a draw with king and pawn, counts as proven.
class Coach {
 public:
  // A search this short sees about six sevenths of the loss that a long one does, so a mistake of
  // ten points shows as eight and a half.
  static constexpr CoachTraits traits{
      .nodes = 400'000, .mistake = 85, .costly = 320, .blunder_score = 450, .hanging_score = 60};

  explicit Coach(const Rules& rules);

  Assessment<Move> best(const State& state, Seat seat, Budget& budget);

  /// True if the exchanges after a move cost at least two pawns more than the move takes.
  bool hangs_piece(const State& state, const Move& move) const;

  // Defined in coach/reasons.cpp.
  static Phrase name(const State& state, const Move& move);
  static Phrase explain(const State& state, Seat seat, const Assessment<Move>& assessment);
  // Defined in coach/mistakes.cpp.
  static Phrase explain_mistake(const State& state, Seat seat, const Assessment<Move>& played,
                                const Assessment<Move>& better);

 private:
  const Rules& rules_;
  SharedTranspositionTable table_;
  ThreadData thread_data_;
};

static_assert(FaultFindingCoachFor<Coach, Rules>);

}  // namespace ply::chess
