#include "games/gomoku/variant.hpp"

namespace ply::gomoku {

Variant Variant::named(std::string_view rule) {
  if (rule == "standard") return {.needs_exactly_five = {true, true}};
  if (rule == "renju") return {.needs_exactly_five = {true, false}, .has_fouls = true};
  return {.can_be_shut_in = rule == "caro"};
}

bool Variant::wins(const Grid& grid, Run run, Stone colour) const {
  if (run.length() < five || (run.length() > five && needs_exactly_five[colour])) return false;
  const Stone rival = opposite(colour);
  return !can_be_shut_in || grid.at(run.before()) != rival || grid.at(run.after()) != rival;
}

std::vector<Run> Variant::fives_through(const Grid& grid, Point point, Stone colour) const {
  std::vector<Run> runs;
  for (const int step : steps) {
    const Run run = grid.run_through(point, step, colour);
    if (wins(grid, run, colour)) runs.push_back(run);
  }
  return runs;
}

std::vector<Run> Variant::fives(const Grid& grid, Stone colour) const {
  std::vector<Run> runs;
  for (const Point point : grid.points_with(colour)) {
    for (const Run run : fives_through(grid, point, colour)) {
      if (run.first == point) runs.push_back(run);
    }
  }
  return runs;
}

}  // namespace ply::gomoku
