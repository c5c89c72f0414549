#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/four-in-a-row/bot.hpp"
#include "games/four-in-a-row/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::four_in_a_row {

using testing::code_of;
using testing::make_rules;
using testing::must;

inline Rules board_of_size(int width, int height) {
  return make_rules<Rules>("width=" + std::to_string(width) + ",height=" + std::to_string(height));
}

inline State after(const Rules& rules, State state, Move move, Events<Event> events = {}) {
  rules.apply(state, state.to_move, move, events);
  return state;
}

/// `moves` are run together: "4453".
inline State after(const Rules& rules, std::string_view moves, Events<Event> events = {}) {
  State state = rules.start();
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (rules.turn(state).is_over()) must<void>(fail("game_over"));
    const Move move = must(rules.parse_move(state, state.to_move, moves.substr(at, 1)));
    must(rules.check(state, state.to_move, move));
    state = after(rules, state, move, events);
  }
  return state;
}

inline std::vector<Move> legal_moves(const Rules& rules, const State& state) {
  std::vector<Move> moves;
  if (!rules.turn(state).is_over()) rules.moves(state, state.to_move, moves);
  return moves;
}

inline int empty_squares(const Rules& rules, const State& state) {
  return rules.width() * rules.height() - state.taken().size();
}

/// A position from random play in which nobody has a line yet, though either side may threaten one.
inline State random_position(const Rules& rules, int empty, Random& random) {
  State state = rules.start();
  while (empty_squares(rules, state) > empty) {
    auto moves = legal_moves(rules, state);
    std::erase_if(moves, [&](Move move) { return after(rules, state, move).winner.has_value(); });
    state = moves.empty() ? rules.start() : after(rules, state, random.pick(moves));
  }
  return state;
}

inline Move bot_move(const Rules& rules, const State& state, int level, Random& random) {
  Budget budget(Bot::levels(rules)[level - 1].nodes);
  return Bot(rules).choose(state, state.to_move, level, budget, random);
}

inline int solved(const Rules& rules, const State& state) {
  Budget budget;
  return Bot(rules).solve(state, budget).value();
}

}  // namespace ply::four_in_a_row
