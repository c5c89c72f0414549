// The view that a board draws, and a diagram for the terminal.

#include <algorithm>

#include "games/gomoku/rules.hpp"

namespace ply::gomoku {
namespace {

std::optional<int> number_of(const State& state, Point point) {
  const auto found = std::ranges::find(state.played, point);
  if (found == state.played.end()) return std::nullopt;
  const auto passes = std::ranges::count(state.played, no_point);
  const auto given = state.grid.stone_count() - (std::ssize(state.played) - passes);
  return static_cast<int>(given + (found - state.played.begin()) + 1);
}

}  // namespace

View Rules::view(const State& state) const {
  constexpr std::array stages{ViewStage::offer, ViewStage::choose, ViewStage::add, ViewStage::play};
  View view{.size = size_,
            .stage = stages[static_cast<std::size_t>(state.stage)],
            .next_colour = state.next_colour};
  if (const Restriction now = restriction(state); now != Restriction::none) {
    view.stage = now == Restriction::centre ? ViewStage::centre : ViewStage::away;
  }
  if (state.stage == Stage::play) {
    view.colours = state.black_seat == 0 ? std::vector{black, white} : std::vector{white, black};
  }
  if (!state.played.empty() && state.played.back() != no_point) {
    view.last = point_name(state.played.back());
  }
  for (const Stone colour : {black, white}) {
    for (const Point point : state.grid.points_with(colour)) {
      view.stones.push_back({point_name(point), colour, number_of(state, point)});
    }
    if (!state.winner) continue;
    for (const Run run : variant_.fives(state.grid, colour)) {
      auto& names = view.lines.emplace_back();
      for (Point at = run.first; at <= run.last; at += run.step) names.push_back(point_name(at));
    }
  }
  if (!fouls_apply(state) || turn(state).is_over()) return view;
  Grid scratch = state.grid;
  for (const Point point : scratch.points_with(no_stone)) {
    const Foul foul = foul_at(scratch, point);
    if (foul != Foul::none) view.forbidden.push_back({point_name(point), foul});
  }
  return view;
}

std::string Rules::diagram(const State& state) const {
  constexpr std::array<std::string_view, 3> drawn{" X", " O", " ."};
  const bool marks_fouls = fouls_apply(state) && !turn(state).is_over();
  Grid scratch = state.grid;
  std::string text;
  for (int rank = size_ - 1; rank >= 0; --rank) {
    text += (rank + 1 < 10 ? " " : "") + std::to_string(rank + 1);
    for (Point point = point_at(0, rank); point < point_at(size_, rank); ++point) {
      const bool is_foul =
          marks_fouls && scratch.is_empty(point) && foul_at(scratch, point) != Foul::none;
      text += is_foul ? " !" : drawn[scratch.at(point)];
    }
    text += '\n';
  }
  text += "  ";
  for (int file = 0; file < size_; ++file) text += {' ', static_cast<char>('a' + file)};
  return text + '\n';
}

}  // namespace ply::gomoku
