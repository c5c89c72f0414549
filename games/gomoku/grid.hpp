#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ply::gomoku {

inline constexpr int min_size = 9;
inline constexpr int max_size = 20;
inline constexpr int five = 5;

/// The content of a point. The two colours come first, so that they can be indices.
enum Stone : std::uint8_t { black, white, no_stone, off_board };

constexpr Stone opposite(Stone colour) {
  return colour == black ? white : black;
}

/// An index in a 32×32 array. The board starts `margin` rows and columns in, so that five steps
/// from any of its points stay inside the array.
using Point = int;

inline constexpr int stride = 32;
inline constexpr int margin = 5;
inline constexpr int point_count = stride * stride;
inline constexpr Point no_point = 0;

/// The change of point for one step along a rank, a file and each diagonal.
inline constexpr std::array<int, 4> steps{1, stride, stride + 1, stride - 1};

/// Files count from 0 at the left, and ranks from 0 at the bottom.
constexpr Point point_at(int file, int rank) {
  return (rank + margin) * stride + file + margin;
}

constexpr int file_of(Point point) {
  return point % stride - margin;
}

constexpr int rank_of(Point point) {
  return point / stride - margin;
}

/// The number of steps between two points, as a chess king moves.
int distance(Point from, Point to);

/// An unbroken row of one colour.
struct Run {
  Point first = no_point;
  Point last = no_point;
  int step = 0;

  int length() const { return (last - first) / step + 1; }
  Point before() const { return first - step; }
  Point after() const { return last + step; }
};

/// The stones on a board.
class Grid {
 public:
  explicit Grid(int size = 0);

  int size() const { return size_; }
  int stone_count() const { return stone_count_; }
  bool is_full() const { return stone_count_ == size_ * size_; }

  Stone at(Point point) const { return stones_[point]; }
  bool is_empty(Point point) const { return at(point) == no_stone; }

  /// The point must be empty.
  void put(Point point, Stone colour) {
    stones_[point] = colour;
    ++stone_count_;
  }

  /// The point must hold a stone.
  void remove(Point point) {
    stones_[point] = no_stone;
    --stone_count_;
  }

  /// The points with that content, rank by rank from the bottom left.
  std::vector<Point> points_with(Stone stone) const;

  /// The run that a stone of `colour` on `point` is part of, or would be.
  Run run_through(Point point, int step, Stone colour) const {
    Run run{point, point, step};
    while (at(run.before()) == colour) run.first -= step;
    while (at(run.after()) == colour) run.last += step;
    return run;
  }

 private:
  std::array<Stone, point_count> stones_{};
  int size_;
  int stone_count_ = 0;
};

}  // namespace ply::gomoku
