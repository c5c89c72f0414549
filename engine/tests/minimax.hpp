#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/tests/coins.hpp"
#include "tests/support/property.hpp"

// Plain minimax, which the tests compare the searches with.

namespace ply::testing {

using Coins = coins::Rules;

inline Coins::State after_taking(const Coins& rules, Coins::State state, Coins::Move move) {
  Events<Coins::Event> no_events;
  rules.apply(state, state.to_move, move, no_events);
  return state;
}

/// The score of `state` for seat 0, with no pruning, table or change of sign.
inline Score minimax(const Coins& rules, const Coins::State& state, int depth, int ply) {
  if (rules.turn(state).is_over()) {
    const auto ranks = rules.result(state).ranks;
    return (ranks[1] - ranks[0]) * win_in(ply);
  }
  if (depth == 0) return state.money[0] - state.money[1];
  const auto value = [&](Coins::Move move) {
    return minimax(rules, after_taking(rules, state, move), depth - 1, ply + 1);
  };
  const auto [least, most] = std::minmax({value(Coins::Move::left), value(Coins::Move::right)});
  return state.to_move == 0 ? most : least;
}

inline Coins any_row() {
  std::vector<int> row(any_between(1, 13));
  for (int& coin : row) coin = any_between(1, 6);
  return Coins(std::move(row));
}

}  // namespace ply::testing
