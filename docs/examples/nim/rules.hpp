#pragma once

#include "games/kit/rules.hpp"

namespace ply::nim {

struct Took {
  static constexpr std::string_view type = "took";
  Seat seat = 0;
  int row = 0;
  int count = 0;
};
BOOST_DESCRIBE_STRUCT(Took, (), (seat, row, count))

struct View {
  std::vector<int> rows{};
};
BOOST_DESCRIBE_STRUCT(View, (), (rows))

/// Seats take any number of stones from one row. Whoever takes the last stone wins.
struct Rules : kit::TwoSeatRules<Rules> {
  using Event = std::variant<Took>;
  struct Move {
    int row = 0;  ///< From 1.
    int count = 0;
    bool operator==(const Move&) const = default;
  };
  struct State : kit::TwoSeatState {
    std::vector<int> rows{};
  };

  static constexpr std::string_view win_reason = "last_stone";
  int rows = 0;

  static const GameInfo& info() {
    static const GameInfo info{.id = "nim", .options = {OptionSpec::number("rows", 3, 2, 4)}};
    return info;
  }
  static Expected<Rules> create(const Setup& setup) {
    return Rules{{}, setup.options.number("rows")};
  }

  State start() const {
    State state;
    for (int row = 1; row <= rows; ++row) state.rows.push_back(row + 2);
    return state;
  }
  void moves(const State& state, Seat /*seat*/, std::vector<Move>& list) const {
    for (int row = 1; row <= rows; ++row) {
      for (int count = 1; count <= state.rows[row - 1]; ++count) list.push_back({row, count});
    }
  }
  Expected<void> check(const State& state, Seat /*seat*/, const Move& move) const {
    if (move.count <= state.rows[move.row - 1]) return {};
    return fail("too_few_stones", {{"row", move.row}, {"count", move.count}});
  }
  void apply(State& state, Seat seat, const Move& move, Events<Event>& events) const {
    state.rows[move.row - 1] -= move.count;
    state.to_move = kit::opponent(seat);
    if (std::ranges::max(state.rows) == 0) state.winner = seat;
    events.emit(Took{seat, move.row, move.count});
  }

  std::string move_text(const State& /*state*/, const Move& move) const {
    return std::to_string(move.row) + '-' + std::to_string(move.count);
  }
  Expected<Move> parse_move(const State& /*state*/, Seat /*seat*/, std::string_view text) const {
    const auto numbers = parse_ints(text, "-").value_or(std::vector<int>{});
    if (numbers.size() != 2 || numbers[0] < 1 || numbers[0] > rows || numbers[1] < 1)
      return fail("move_form", {{"rows", rows}});
    return Move{numbers[0], numbers[1]};
  }
  View view(const State& state) const { return {state.rows}; }
  std::string diagram(const State& state) const {
    std::string text;
    for (int row = 1; row <= rows; ++row)
      text += std::to_string(row) + ' ' + std::string(state.rows[row - 1], 'o') + '\n';
    return text;
  }
};

}  // namespace ply::nim
