#pragma once

#include <functional>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "games/gomoku/rules.hpp"

namespace ply::gomoku {

/// Returns a position's score for the colour that plays next, within a budget.
using Evaluator = std::function<Score(const State&, Budget&)>;

/// Chooses the moves for which an opening rule calls for something other than the strongest stone:
/// the first stone, Black's second stone in pro, and all of swap2. Returns nothing after the
/// opening.
std::optional<Move> opening_move(const Rules& rules, const State& state, const Evaluator& evaluate,
                                 Budget& budget, Random& random);

}  // namespace ply::gomoku
