#pragma once

#include "engine/core/random.hpp"
#include "games/estates/rules/position.hpp"

namespace ply::estates {

/// Level 1 decides by list prices. It buys what it can afford, bids up to list price, builds while
/// it keeps 200, and accepts a trade that gains list value unless only the other side completes a
/// group.
Move simple_move(const Rules& rules, const State& state, Seat seat, Random& random);

}  // namespace ply::estates
