#pragma once

#include <optional>

#include "engine/search/budget.hpp"
#include "games/four-in-a-row/rules.hpp"

namespace ply::four_in_a_row {

/// What has been proved about the exact score of the side to move.
struct Proof {
  int at_least = 0;
  int at_most = 0;
  Move move{};  ///< Scores `at_least` or more.

  bool is_exact() const { return at_least == at_most; }
};

/// Narrows the score of a position that is not over, until it is exact or the budget has run out.
/// The proof's move is `preferred`, which must be legal, unless another has been shown to be
/// better.
Proof prove(const Rules& rules, const State& state, Budget& budget,
            std::optional<Move> preferred = std::nullopt);

}  // namespace ply::four_in_a_row
