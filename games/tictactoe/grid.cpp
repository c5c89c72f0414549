#include "games/tictactoe/grid.hpp"

#include <utility>

#include "engine/core/text.hpp"

namespace ply::tictactoe {

template <class Visitor>
void Grid::for_each_ray(const Visitor& visit) const {
  for (const Direction direction : {Direction{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
    for (Square square = 0; square < size(); ++square) {
      visit(square % width_, square / width_, direction);
    }
  }
}

Grid::Grid(int width, int height, int line_length)
    : width_(width), height_(height), line_length_(line_length), lines_through_(size()) {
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

bool Grid::is_inside(int file, int rank) const {
  return file >= 0 && file < width_ && rank >= 0 && rank < height_;
}

std::vector<Square> Grid::run_from(int file, int rank, Direction direction, Squares marks) const {
  std::vector<Square> run;
  while (is_inside(file, rank) && marks.contains(at(file, rank))) {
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

std::string Grid::name(Square square) const {
  return static_cast<char>('a' + square % width_) + std::to_string(square / width_ + 1);
}

std::optional<Square> Grid::find(std::string_view name) const {
  if (name.size() < 2) return std::nullopt;
  const int file = lower_case(name.substr(0, 1)).front() - 'a';
  const auto number = parse_int(name.substr(1));
  if (!number || *number < 1 || !is_inside(file, *number - 1)) return std::nullopt;
  return at(file, *number - 1);
}

}  // namespace ply::tictactoe
