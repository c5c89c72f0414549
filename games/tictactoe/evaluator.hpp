#pragma once

#include <vector>

#include "engine/search/alpha_beta.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {

/// Evaluates positions and orders moves by the open lines. A line is open to a side if the other
/// side has no mark in it.
class Evaluator {
 public:
  /// Makes no estimates and drops only moves that cannot be better, so the search's result is
  /// proven.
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
