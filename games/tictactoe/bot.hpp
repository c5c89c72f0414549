#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/search/bot.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {

/// Easy takes a win when it has one, and otherwise plays at random. Medium plays the best move that
/// it can find 70% of the time, and otherwise as easy does. The top level is perfect on boards of
/// up to 16 squares, where it is called unbeatable, and is called strong on larger ones.
class Bot {
 public:
  explicit Bot(const Rules& rules) : rules_(rules) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const;

  /// The moves that tie for best. The top level picks one of them at random.
  std::vector<Move> best_moves(const State& state, Budget& budget) const;

  /// Returns 0 for a draw. Otherwise the score is one more than the squares that stay empty when
  /// the winner wins as soon as it can, and it is negative if the side to move loses.
  std::optional<int> solve(const State& state, Budget& budget) const;

 private:
  Move easy_move(const State& state, Seat seat, Random& random) const;

  const Rules& rules_;
};

static_assert(SolverFor<Bot, Rules>);

}  // namespace ply::tictactoe
