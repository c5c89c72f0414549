#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/chess/bot.hpp"
#include "games/chess/notation.hpp"
#include "games/chess/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::chess {

using testing::code_of;
using testing::must;

inline Seat to_move(const State& state) {
  return seat_of(state.position.to_move());
}

/// Returns the start position if `fen` is empty.
inline State state_of(const Rules& rules, std::string_view fen) {
  return fen.empty() ? rules.start() : must(rules.parse_position(fen));
}

inline void play(const Rules& rules, State& state, Move move, Events<Event> events = {}) {
  if (state.ending) must<void>(fail("game_over"));
  must(rules.check(state, to_move(state), move));
  rules.apply(state, to_move(state), move, events);
}

inline State after(const Rules& rules, std::string_view fen, std::string_view moves,
                   Events<Event> events = {}) {
  State state = state_of(rules, fen);
  for (const std::string_view text : split(moves, " "))
    play(rules, state, must(rules.parse_move(state, 0, text)), events);
  return state;
}

/// The reason of the ending, or "playing".
inline std::string_view reason_of(const State& state) {
  return state.ending ? state.ending->reason : "playing";
}

/// The move in coordinates, or the code with which it is refused.
inline std::string reading(std::string_view fen, std::string_view text,
                           Variant variant = Variant::standard) {
  const auto move = parse_board_move(state_of(Rules(variant), fen).position, text);
  return move ? coordinate_text(*move, variant) : move.error().code;
}

inline Move bot_move(const Rules& rules, Bot& bot, const State& state, int level, Random& random,
                     std::int64_t max_nodes = Budget::unlimited) {
  Budget budget(std::min(max_nodes, Bot::levels(rules)[level - 1].nodes));
  return bot.choose(state, to_move(state), level, budget, random);
}

}  // namespace ply::chess
