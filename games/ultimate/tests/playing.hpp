#pragma once

#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "games/ultimate/rules.hpp"
#include "tests/support/rules.hpp"

namespace ply::ultimate {

using testing::code_of;
using testing::make_rules;
using testing::must;

inline State after(State state, Move move) {
  state.play(move);
  return state;
}

inline State after(const Rules& rules, State state, std::string_view moves,
                   Events<Event> events = {}) {
  for (const std::string_view text : split(moves, " ")) {
    const Move move = must(rules.parse_move(state, state.to_move, text));
    must(rules.check(state, state.to_move, move));
    rules.apply(state, state.to_move, move, events);
  }
  return state;
}

/// A position with X to move and a free choice. `boards` has a letter for each small board from the
/// top left: 'x' or 'o' if won, '#' if drawn, '.' if open. `crosses` and `noughts` list the squares
/// of further marks.
inline State position_with(std::string_view boards, std::string_view crosses = "",
                           std::string_view noughts = "") {
  constexpr Bitboard drawn_crosses = 0615;
  State state;
  for (int board = 0; board < 9; ++board) {
    const char letter = boards[(2 - board / 3) * 3 + board % 3];
    if (letter == 'x') state.marks[0][board] = lines.front();
    if (letter == 'o') state.marks[1][board] = lines.front();
    if (letter != '#') continue;
    state.marks[0][board] = drawn_crosses;
    state.marks[1][board] = all_but(drawn_crosses);
  }
  for (const Seat seat : {0, 1}) {
    for (const std::string_view square : split(seat == 0 ? crosses : noughts, " ")) {
      const Move move = move_at(must(full_board.parse(square)));
      state.marks[seat][move.board] |= only(move.cell);
    }
    for (int board = 0; board < 9; ++board) state.close_if_decided(board, seat);
  }
  state.playable = state.open;
  return state;
}

inline std::vector<Move> legal_moves(const Rules& rules, const State& state) {
  std::vector<Move> moves;
  rules.moves(state, state.to_move, moves);
  return moves;
}

}  // namespace ply::ultimate
