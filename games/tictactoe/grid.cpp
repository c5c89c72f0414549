#include "games/tictactoe/grid.hpp"

#include <utility>

namespace ply::tictactoe {

template <class Visitor>
void Grid::for_each_ray(const Visitor& visit) const {
  for (const Direction direction : {Direction{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
    for (Square square = 0; square < size(); ++square) {
      visit(square % width(), square / width(), direction);
    }
  }
}

Grid::Grid(int width, int height, int line_length)
    : shape_{width, height}, line_length_(line_length), lines_through_(size()) {
  for (Square square = 0; square < size(); ++square) all_ |= Squares::only(square);

  for_each_ray([&](int file, int rank, Direction direction) {
    std::vector<Square> run = run_from(file, rank, direction, all_);
    if (std::cmp_less(run.size(), line_length_)) return;
    run.resize(line_length_);
    Squares line;
    for (const Square square : run) line |= Squares::only(square);
    lines_.push_back(line);
    for (const Square square : run) lines_through_[square].push_back(line);
  });
}

std::vector<Square> Grid::run_from(int file, int rank, Direction direction, Squares marks) const {
  std::vector<Square> run;
  while (shape_.contains(file, rank) && marks.contains(at(file, rank))) {
    run.push_back(at(file, rank));
    file += direction.files;
    rank += direction.ranks;
  }
  return run;
}

std::vector<std::vector<Square>> Grid::winning_runs(Squares marks) const {
  std::vector<std::vector<Square>> runs;
  for_each_ray([&](int file, int rank, Direction direction) {
    const bool starts_earlier =
        !run_from(file - direction.files, rank - direction.ranks, direction, marks).empty();
    std::vector<Square> run = run_from(file, rank, direction, marks);
    if (!starts_earlier && std::cmp_greater_equal(run.size(), line_length_)) {
      runs.push_back(std::move(run));
    }
  });
  return runs;
}

}  // namespace ply::tictactoe
