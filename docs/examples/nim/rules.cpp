#include "games/nim/rules.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply::nim {

const GameInfo& Rules::info() {
  static const GameInfo info{.id = "nim", .options = {OptionSpec::number("rows", 3, 2, 4)}};
  return info;
}

Rules::State Rules::start() const {
  State state;
  for (int row = 0; row < rows_; ++row) state.rows.push_back(row + 3);
  return state;
}

void Rules::moves(const State& state, Seat /*seat*/, std::vector<Move>& list) const {
  for (int row = 0; row < rows_; ++row) {
    for (int count = 1; count <= state.rows[row]; ++count) list.push_back({row, count});
  }
}

Expected<void> Rules::check(const State& state, Seat /*seat*/, const Move& move) const {
  if (move.count <= state.rows[move.row]) return {};
  return fail("too_few_stones", {{"row", move.row + 1}, {"count", move.count}});
}

void Rules::apply(State& state, Seat seat, const Move& move, Events<Event>& events) const {
  state.rows[move.row] -= move.count;
  state.to_move = 1 - seat;
  if (std::ranges::max(state.rows) == 0) state.winner = seat;
  events.emit(Took{seat, move.row + 1, move.count});
}

void Rules::forfeit(State& state, Seat seat, Cause cause, Events<Event>& /*events*/) const {
  state.winner = 1 - seat;
  state.forfeited = cause;
}

Rules::Move Rules::default_move(const State& state, Seat /*seat*/) const {
  return {static_cast<int>(std::ranges::max_element(state.rows) - state.rows.begin()), 1};
}

Result Rules::result(const State& state) const {
  return {{state.winner == 0 ? 1 : 2, state.winner == 1 ? 1 : 2},
          state.forfeited ? cause_code(*state.forfeited) : "last_stone"};
}

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  return std::to_string(move.row + 1) + '-' + std::to_string(move.count);
}

Expected<Rules::Move> Rules::parse_move(const State& /*state*/, Seat /*seat*/,
                                        std::string_view text) const {
  const auto parts = split(text, "-");
  const int row = parts.size() == 2 ? parse_int(parts[0]).value_or(0) : 0;
  const int count = parts.size() == 2 ? parse_int(parts[1]).value_or(0) : 0;
  if (row < 1 || row > rows_ || count < 1) return fail("move_form", {{"rows", rows_}});
  return Move{row - 1, count};
}

std::string Rules::diagram(const State& state) const {
  std::string text;
  for (int row = 0; row < rows_; ++row) {
    text += std::to_string(row + 1) + ' ' + std::string(state.rows[row], 'o') + '\n';
  }
  return text;
}

}  // namespace ply::nim
