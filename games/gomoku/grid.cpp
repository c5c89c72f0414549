#include "games/gomoku/grid.hpp"

#include <algorithm>
#include <cstdlib>

namespace ply::gomoku {

int distance(Point from, Point to) {
  return std::max(std::abs(file_of(from) - file_of(to)), std::abs(rank_of(from) - rank_of(to)));
}

Grid::Grid(int size) : size_(size) {
  stones_.fill(off_board);
  for (int rank = 0; rank < size; ++rank) {
    std::fill_n(stones_.begin() + point_at(0, rank), size, no_stone);
  }
}

std::vector<Point> Grid::points_with(Stone stone) const {
  std::vector<Point> points;
  for (int rank = 0; rank < size_; ++rank) {
    for (Point point = point_at(0, rank); point < point_at(size_, rank); ++point) {
      if (at(point) == stone) points.push_back(point);
    }
  }
  return points;
}

}  // namespace ply::gomoku
