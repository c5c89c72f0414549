#pragma once

#include <functional>
#include <optional>

#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "games/gomoku/rules.hpp"

namespace ply::gomoku {

/// The worth of a position to the colour that plays next, as far as a budget can tell.
using Appraiser = std::function<Score(const State&, Budget&)>;

/// The move where an opening asks for something other than the strongest stone: the first
/// stone, the stone that pro sends away, and all of swap2. Nothing once play is free.
std::optional<Move> opening_move(const Rules& rules, const State& state, const Appraiser& appraise,
                                 Budget& budget, Random& random);

}  // namespace ply::gomoku
