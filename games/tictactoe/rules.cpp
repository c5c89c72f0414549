#include "games/tictactoe/rules.hpp"

#include <algorithm>

namespace ply::tictactoe {

const GameInfo& Rules::info() {
  static const GameInfo info{
      .id = "tictactoe",
      .options = {OptionSpec::number("width", 3, 3, Grid::max_side),
                  OptionSpec::number("height", 3, 3, Grid::max_side),
                  OptionSpec::number("line", 3, 2, Grid::max_side), OptionSpec::first_seat()},
      .presets = {{"3x3", {}},
                  {"4x4", {{"width", "4"}, {"height", "4"}, {"line", "4"}}},
                  {"6x5", {{"width", "6"}, {"height", "5"}, {"line", "4"}}}},
      .minimax_example = "c2 a1 a3 b2 c3 b3",
  };
  return info;
}

Expected<Rules> Rules::create(const Setup& setup) {
  const int width = setup.options.number("width");
  const int height = setup.options.number("height");
  const int line = setup.options.number("line");
  if (line > std::max(width, height)) {
    return fail("line_too_long", {{"line", line}, {"width", width}, {"height", height}});
  }
  return Rules(Grid(width, height, line), setup.options.number("first"));
}

void Rules::moves(const State& state, Seat /*seat*/, std::vector<Move>& list) const {
  grid_.all().without(state.taken()).for_each([&](Square square) { list.push_back({square}); });
}

Expected<void> Rules::check(const State& state, Seat /*seat*/, const Move& move) const {
  if (state.taken().contains(move.square)) {
    return fail("square_taken", {{"square", grid_.name(move.square)}});
  }
  return {};
}

bool Rules::completes_line(const State& state, Seat seat, Square square) const {
  const Squares marks = state.marks[seat] | Squares::only(square);
  return std::ranges::any_of(grid_.lines_through(square),
                             [&](Squares line) { return line.without(marks).empty(); });
}

void Rules::apply(State& state, Seat seat, const Move& move, Events<Event>& events) const {
  if (completes_line(state, seat, move.square)) state.winner = seat;
  state.marks[seat] |= Squares::only(move.square);
  state.last = move.square;
  state.to_move = opponent(seat);

  if (!events.wanted()) return;
  events.emit(Marked{seat, grid_.name(move.square)});
  for (const auto& run : grid_.winning_runs(state.marks[seat])) {
    events.emit(LineCompleted{seat, grid_.name(run.front()), grid_.name(run.back())});
  }
}

}  // namespace ply::tictactoe
