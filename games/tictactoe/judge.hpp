#pragma once

#include <vector>

#include "engine/search/alpha_beta.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {

/// What search knows about tic-tac-toe. All of it comes from the open lines: those that only one
/// side has marks in, or neither.
class Evaluator {
 public:
  /// Guesses nothing and drops only moves that cannot be better, so what search finds is proven.
  static Evaluator exact(const Rules& rules) { return {rules.grid(), true}; }

  /// Estimates positions and looks only at the likeliest moves, for boards too large to solve.
  static Evaluator selective(const Rules& rules) { return {rules.grid(), false}; }

  StaticEvaluation evaluate(const State& state) const;
  void order(const State& state, std::vector<Move>& moves) const;

 private:
  Evaluator(const Grid& grid, bool is_exact) : grid_(grid), is_exact_(is_exact) {}

  const Grid& grid_;
  bool is_exact_;
};

}  // namespace ply::tictactoe
