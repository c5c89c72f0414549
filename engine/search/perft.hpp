#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/game.hpp"

namespace ply {

/// Counts the positions that are reached after exactly `depth` moves. A finished game has no moves,
/// each outcome of chance counts once, and only the listed moves of seats that must act are
/// followed.
template <Game Rules>
std::uint64_t perft(const Rules& rules, const typename Rules::State& state, int depth) {
  if (depth == 0) return 1;

  std::uint64_t leaves = 0;
  const auto follow = [&](Actor actor, const typename Rules::Move& move) {
    auto next = state;
    Events<typename Rules::Event> no_events;
    rules.apply(next, actor, move, no_events);
    leaves += perft(rules, next, depth - 1);
  };

  const Turn turn = rules.turn(state);
  if constexpr (ChanceGame<Rules>) {
    std::vector<Outcome<typename Rules::Move>> outcomes;
    if (turn.is_chance()) rules.outcomes(state, outcomes);
    for (const auto& outcome : outcomes) follow(chance_actor, outcome.move);
  }
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!turn.must.contains(seat)) continue;
    std::vector<typename Rules::Move> moves;
    rules.moves(state, seat, moves);
    for (const auto& move : moves) follow(seat, move);
  }
  return leaves;
}

}  // namespace ply
