#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/gomoku/bot.hpp"
#include "games/gomoku/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::gomoku {

using testing::code_of;
using testing::must;

inline constexpr int top_level = 6;
inline constexpr std::array<std::string_view, 4> all_rules{"freestyle", "standard", "renju",
                                                           "caro"};

inline Rules rules_with(std::string_view settings = "") {
  return testing::make_rules<Rules>(settings);
}

inline Rules under(std::string_view rule) {
  return rules_with("rule=" + std::string(rule));
}

inline Seat to_move(const Rules& rules, const State& state) {
  return rules.turn(state).must.first();
}

inline Move move_named(const Rules& rules, std::string_view text) {
  return must(rules.parse_move({}, 0, text));
}

/// "ok", or the code with which the move is refused.
inline std::string check_move(const Rules& rules, const State& state, std::string_view text) {
  return code_of(rules.check(state, to_move(rules, state), move_named(rules, text)));
}

inline State after(const Rules& rules, State state, Move move, Events<Event> events = {}) {
  if (rules.turn(state).is_over()) must<void>(fail("game_over"));
  must(rules.check(state, to_move(rules, state), move));
  rules.apply(state, to_move(rules, state), move, events);
  return state;
}

inline State after(const Rules& rules, State state, std::string_view moves) {
  for (const std::string_view text : split(moves, " ,")) {
    state = after(rules, state, move_named(rules, text));
  }
  return state;
}

inline State after(const Rules& rules, std::string_view moves) {
  return after(rules, rules.start(), moves);
}

/// A position with any stones, in any numbers. "-" stands for none.
inline State set_up(const Rules& rules, std::string_view blacks, std::string_view whites,
                    Stone next = black) {
  State state = rules.start();
  for (const Stone colour : {black, white}) {
    for (const std::string_view name : split(colour == black ? blacks : whites, " ,-")) {
      state.grid.put(move_named(rules, name).point, colour);
    }
  }
  state.next_colour = next;
  return state;
}

inline std::vector<Move> legal_moves(const Rules& rules, const State& state) {
  std::vector<Move> moves;
  rules.moves(state, to_move(rules, state), moves);
  return moves;
}

/// Random play within `reach` of the centre, in which nobody has made five.
inline State random_position(const Rules& rules, int stones, int reach, Random& random) {
  const Point middle = point_at(rules.size() / 2, rules.size() / 2);
  State state = rules.start();
  while (state.grid.stone_count() < stones) {
    std::vector<Point> points = rules.legal_points(state);
    std::erase_if(points, [&](Point point) { return distance(point, middle) > reach; });
    const State next = after(rules, state, Move::stone_on(random.pick(points)));
    state = next.winner ? rules.start() : next;
  }
  return state;
}

inline Move bot_move(const Rules& rules, Bot& bot, const State& state, int level, Random& random,
                     std::int64_t max_nodes = Budget::unlimited) {
  Budget budget(std::min(max_nodes, Bot::levels(rules)[level - 1].nodes));
  return bot.choose(state, to_move(rules, state), level, budget, random);
}

}  // namespace ply::gomoku
