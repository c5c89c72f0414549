#pragma once

#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/tictactoe/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::tictactoe {

using testing::code_of;
using testing::make_rules;
using testing::must;

inline Rules board(int width, int height, int line) {
  return make_rules<Rules>("width=" + std::to_string(width) + ",height=" + std::to_string(height) +
                           ",line=" + std::to_string(line));
}

inline State after(const Rules& rules, State state, Move move, Events<Event> events = {}) {
  rules.apply(state, state.to_move, move, events);
  return state;
}

inline State after(const Rules& rules, std::string_view moves, Events<Event> events = {}) {
  State state = rules.start();
  for (const std::string_view text : split(moves, " ")) {
    const Move move = must(rules.parse_move(state, state.to_move, text));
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

}  // namespace ply::tictactoe
