#include "games/gomoku/fouls.hpp"

#include <algorithm>

namespace ply::gomoku {
namespace {

int length_through(const Grid& grid, Point point, int step) {
  return grid.run_through(point, step, black).length();
}

bool makes_five(const Grid& grid, Point point) {
  return std::ranges::any_of(steps,
                             [&](int step) { return length_through(grid, point, step) == five; });
}

bool makes_overline(const Grid& grid, Point point) {
  return std::ranges::any_of(steps,
                             [&](int step) { return length_through(grid, point, step) > five; });
}

/// The number of ends of `run` at which one more stone makes exactly five.
int completions(const Grid& grid, Run run) {
  const auto completes = [&](Point end) {
    return grid.is_empty(end) && length_through(grid, end, run.step) == five;
  };
  return static_cast<int>(completes(run.before())) + static_cast<int>(completes(run.after()));
}

/// Four stones in a row count as one four, even if both ends complete it.
int fours_in(const Grid& grid, Run run) {
  return std::min(completions(grid, run), run.length() == five - 1 ? 1 : 2);
}

bool opens_a_four(Grid& grid, Point point, int step) {
  if (!grid.is_empty(point)) return false;
  const Run run = grid.run_through(point, step, black);
  if (run.length() != five - 1) return false;
  grid.put(point, black);
  const bool is_open = completions(grid, run) == 2;
  grid.remove(point);
  return is_open;
}

/// True if one stone on a point that `is_allowed` accepts turns `run` into an open four.
template <class Condition>
bool can_open(Grid& grid, Run run, const Condition& is_allowed) {
  return std::ranges::any_of(std::array{run.before(), run.after()}, [&](Point end) {
    return opens_a_four(grid, end, run.step) && is_allowed(end);
  });
}

template <class Condition>
int threes_through(Grid& grid, Point point, const Condition& is_allowed) {
  return static_cast<int>(std::ranges::count_if(steps, [&](int step) {
    return can_open(grid, grid.run_through(point, step, black), is_allowed);
  }));
}

/// `point` holds the black stone in question.
Foul double_at(Grid& grid, Point point) {
  int fours = 0;
  for (const int step : steps) fours += fours_in(grid, grid.run_through(point, step, black));
  if (fours >= 2) return Foul::double_four;

  // The recursive test is needed only if the point looks like two threes.
  if (threes_through(grid, point, [](Point /*end*/) { return true; }) < 2) return Foul::none;
  const auto is_legal_and_no_five = [&](Point end) {
    return !makes_five(grid, end) && foul_at(grid, end) == Foul::none;
  };
  return threes_through(grid, point, is_legal_and_no_five) >= 2 ? Foul::double_three : Foul::none;
}

}  // namespace

std::string_view foul_code(Foul foul) {
  constexpr std::array<std::string_view, 4> codes{"", "double_three", "double_four", "overline"};
  return codes[static_cast<std::size_t>(foul)];
}

Foul foul_at(Grid& grid, Point point) {
  if (makes_five(grid, point)) return Foul::none;
  if (makes_overline(grid, point)) return Foul::overline;
  grid.put(point, black);
  const Foul foul = double_at(grid, point);
  grid.remove(point);
  return foul;
}

}  // namespace ply::gomoku
