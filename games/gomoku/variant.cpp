#include "games/gomoku/variant.hpp"

namespace ply::gomoku {

Variant Variant::named(std::string_view rule, int revision) {
  if (rule == "standard") return {.needs_exactly_five = {true, true}};
  if (rule == "renju") return {.needs_exactly_five = {true, false}, .has_fouls = true};
  if (rule != "caro") return {};
  return {.blocked_rows = revision == 1 ? BlockedRows::five_or_more : BlockedRows::exactly_five};
}

bool Variant::wins(const Grid& grid, Run run, Stone colour) const {
  if (run.length() < five || (run.length() > five && needs_exactly_five[colour])) return false;
  const Stone opponent = opposite(colour);
  return !can_be_blocked(run.length()) || grid.at(run.before()) != opponent ||
         grid.at(run.after()) != opponent;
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
