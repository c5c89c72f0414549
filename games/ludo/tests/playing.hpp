#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/ludo/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::ludo {

using testing::code_of;
using testing::make_rules;
using testing::must;

/// A game under test, set up and played in the notation of position.cpp and notation.cpp.
struct TestGame {
  TestGame(std::string_view settings, std::string_view position)
      : rules(make_rules<Rules>(settings, static_cast<int>(split(position, "/").size()))),
        state(must(rules.parse_position(position))) {}

  /// Plays dice and moves. The "roll" before each die is implied.
  TestGame& play(std::string_view moves) {
    Events<Event> sink(events);
    for (const std::string_view text : split(moves, " ")) {
      const bool is_die = parse_int(text).has_value();
      if (is_die) {
        must(rules.check(state, state.seat, Move::roll()));
        rules.apply(state, state.seat, Move::roll(), sink);
      }
      const Actor actor = is_die ? chance_actor : state.seat;
      const Move move = must(rules.parse_move(state, actor, text));
      if (!is_die) must(rules.check(state, actor, move));
      rules.apply(state, actor, move, sink);
    }
    return *this;
  }

  std::string position() const { return rules.position_text(state); }

  std::string legal() const {
    std::vector<Move> moves;
    rules.moves(state, state.seat, moves);
    std::string text;
    for (const Move& move : moves) text += (text.empty() ? "" : " ") + rules.move_text(state, move);
    return text;
  }

  std::string refusal(std::string_view text) const {
    const auto move = rules.parse_move(state, state.seat, text);
    return move ? code_of(rules.check(state, state.seat, *move)) : code_of(move);
  }

  Rules rules;
  State state;
  std::vector<Event> events;
};

}  // namespace ply::ludo
