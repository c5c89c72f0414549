// Moves, positions and boards as text, and the view.

#include <cstdlib>
#include <utility>

#include "engine/core/text.hpp"
#include "games/tictactoe/rules.hpp"

namespace ply::tictactoe {
namespace {

constexpr std::array<std::string_view, 2> mark_names{"x", "o"};

std::optional<Seat> owner(const State& state, Square square) {
  if (state.marks[0].contains(square)) return 0;
  if (state.marks[1].contains(square)) return 1;
  return std::nullopt;
}

std::optional<Seat> seat_of_mark(std::string_view mark) {
  if (mark == mark_names[0]) return 0;
  if (mark == mark_names[1]) return 1;
  return std::nullopt;
}

Expected<State> parse_marks(const Grid& grid, std::string_view text) {
  const auto wrong_size = [&] {
    return fail("position_size", {{"width", grid.width()}, {"height", grid.height()}});
  };
  const auto rows = split(text, "/");
  if (std::cmp_not_equal(rows.size(), grid.height())) return wrong_size();

  State state;
  int rank = grid.height();
  for (const std::string_view row : rows) {
    --rank;
    if (row.find_first_not_of("xo.") != std::string_view::npos) return fail("position_form");
    if (std::cmp_not_equal(row.size(), grid.width())) return wrong_size();
    for (int file = 0; file < grid.width(); ++file) {
      if (const auto seat = seat_of_mark(row.substr(file, 1))) {
        state.marks[*seat] |= Squares::only(grid.at(file, rank));
      }
    }
  }
  return state;
}

}  // namespace

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  return grid_.name(move.square);
}

Expected<Move> Rules::parse_move(const State& /*state*/, Seat /*seat*/,
                                 std::string_view text) const {
  const auto square = grid_.find(text);
  if (!square) {
    return fail("no_such_square", {{"square", text}, {"last", grid_.name(grid_.size() - 1)}});
  }
  return Move{*square};
}

std::string Rules::position_text(const State& state) const {
  std::string text;
  for (int rank = grid_.height() - 1; rank >= 0; --rank) {
    for (int file = 0; file < grid_.width(); ++file) {
      const auto seat = owner(state, grid_.at(file, rank));
      text += seat ? mark_names[*seat] : ".";
    }
    text += rank > 0 ? '/' : ' ';
  }
  return text + std::string(mark_names[state.to_move]);
}

Expected<State> Rules::parse_position(std::string_view text) const {
  const std::string lower = lower_case(text);
  const auto parts = split(lower, whitespace);
  if (parts.empty() || parts.size() > 2) return fail("position_form");
  auto state = parse_marks(grid_, parts[0]);
  if (!state) return state;

  const int lead = state->marks[0].size() - state->marks[1].size();
  const Seat behind = lead > 0 ? 1 : 0;
  state->to_move = lead == 0 ? first_ : behind;
  if (parts.size() == 2) {
    const auto named = seat_of_mark(parts[1]);
    if (!named) return fail("position_form");
    state->to_move = *named;
  }
  if (std::abs(lead) > 1 || (lead != 0 && state->to_move != behind)) return fail("position_counts");

  const Seat moved = opponent(state->to_move);
  if (!grid_.winning_runs(state->marks[state->to_move]).empty()) return fail("position_played_on");
  if (!grid_.winning_runs(state->marks[moved]).empty()) state->winner = moved;
  return state;
}

std::string_view Rules::seat_name(Seat seat) const {
  return mark_names[seat];
}

View Rules::view(const State& state) const {
  View view{.width = grid_.width(), .height = grid_.height()};
  for (int rank = grid_.height() - 1; rank >= 0; --rank) {
    for (int file = 0; file < grid_.width(); ++file) {
      const Square square = grid_.at(file, rank);
      view.cells.push_back({grid_.name(square), owner(state, square)});
    }
  }
  if (state.last) view.last = grid_.name(*state.last);
  if (!state.winner) return view;
  for (const auto& run : grid_.winning_runs(state.marks[*state.winner])) {
    auto& names = view.lines.emplace_back();
    for (const Square square : run) names.push_back(grid_.name(square));
  }
  return view;
}

std::string Rules::diagram(const State& state) const {
  constexpr std::array<std::string_view, 2> drawn_marks{" X", " O"};
  std::string text;
  for (int rank = grid_.height() - 1; rank >= 0; --rank) {
    text += (rank < 9 ? " " : "") + std::to_string(rank + 1) + " ";
    for (int file = 0; file < grid_.width(); ++file) {
      const auto seat = owner(state, grid_.at(file, rank));
      text += seat ? drawn_marks[*seat] : " .";
    }
    text += '\n';
  }
  text += "   ";
  for (int file = 0; file < grid_.width(); ++file) text += {' ', static_cast<char>('a' + file)};
  return text + '\n';
}

}  // namespace ply::tictactoe
