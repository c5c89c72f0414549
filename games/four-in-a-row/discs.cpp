#include "games/four-in-a-row/discs.hpp"

#include <algorithm>
#include <array>

namespace ply::four_in_a_row {
namespace {

struct Direction {
  int columns;
  int rows;
};

constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

Square moved(Square square, Direction direction, int steps) {
  return {square.column + steps * direction.columns, square.row + steps * direction.rows};
}

/// The number of discs that follow `square` without a gap: forwards if `sense` is 1, backwards if
/// -1.
int discs_beyond(const Discs& discs, Square square, Direction direction, int sense) {
  int count = 0;
  while (discs.contains(moved(square, direction, sense * (count + 1)))) ++count;
  return count;
}

void add_lines_from(const Discs& discs, Square first, std::vector<std::vector<Square>>& lines) {
  for (const Direction direction : directions) {
    const int length = 1 + discs_beyond(discs, first, direction, 1);
    if (length < line_length || discs_beyond(discs, first, direction, -1) > 0) continue;
    auto& line = lines.emplace_back();
    for (int step = 0; step < length; ++step) line.push_back(moved(first, direction, step));
  }
}

}  // namespace

bool Discs::has_line_through(Square square) const {
  return std::ranges::any_of(directions, [&](Direction direction) {
    const int before = discs_beyond(*this, square, direction, -1);
    return before + 1 + discs_beyond(*this, square, direction, 1) >= line_length;
  });
}

std::vector<std::vector<Square>> Discs::lines() const {
  std::vector<std::vector<Square>> lines;
  for (int column = 0; column < max_width; ++column) {
    for (int row = 0; row < max_height; ++row) {
      if (contains({column, row})) add_lines_from(*this, {column, row}, lines);
    }
  }
  return lines;
}

}  // namespace ply::four_in_a_row
