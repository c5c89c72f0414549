#pragma once

#include <optional>
#include <span>

#include "engine/search/bot.hpp"
#include "games/four-in-a-row/bot/solver.hpp"
#include "games/four-in-a-row/rules.hpp"

namespace ply::four_in_a_row {

/// Each level looks further ahead than the one below, and misjudges less. The top level plays from
/// the book or solves the position, and plays its estimate where its budget is too small for that.
class Bot {
 public:
  explicit Bot(const Rules& rules) : rules_(rules) {}

  static std::span<const Level> levels(const Rules& rules);

  Move choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const;

  /// 0 for a draw. Otherwise one more than the turns that the winner has left when it wins as soon
  /// as it can, negative if the side to move loses. On 7×6 that is 22 less the winner's discs.
  std::optional<int> solve(const State& state, Budget& budget) const;
  std::optional<int> look_up(const State& state) const;

 private:
  std::optional<Proof> from_book(const State& state) const;
  Move proven_move(const State& state, Move estimate, Budget& budget) const;
  Move careless_move(const State& state, Seat seat, int blocks_percent, Random& random) const;

  const Rules& rules_;
};

static_assert(BookSolverFor<Bot, Rules>);

}  // namespace ply::four_in_a_row
