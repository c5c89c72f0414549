#pragma once

#include <array>

#include "engine/search/expectimax.hpp"
#include "games/ludo/rules.hpp"

namespace ply::ludo {

/// Judges a position by progress and risk: what each seat's tokens have gained, less what they
/// stand to lose to the enemy's next rolls, measured against the same for its rivals.
class Evaluator {
 public:
  explicit Evaluator(const Rules& rules);

  Worths evaluate(const State& state) const;

 private:
  /// The squares that one seat's tokens can land on soon.
  struct Reach {
    Squares with_one_roll = 0;
    Squares after_a_six = 0;
    Squares in_time = 0;

    /// In thousandths.
    int risk_to(Square square) const;
  };

  Reach reach_of(const State& state, Seat seat) const;
  int standing_of(const State& state, Seat seat, const std::array<Reach, colours>& reaches) const;

  const Rules& rules_;
  std::array<int, finish + 1> token_worth_{};  ///< By step; a token in the yard is worth nothing.
};

}  // namespace ply::ludo
