#pragma once

#include <algorithm>
#include <array>

#include "games/gomoku/bot/board.hpp"

namespace ply::gomoku {

/// Returns moves in order of priority. It does not sort, because a search seldom takes more than a
/// few.
class MovePicker {
 public:
  template <class Priority>
  MovePicker(const PointSet& points, const Priority& priority_of) {
    for (const Point point : points) entries_[size_++] = priority_of(point) * point_count + point;
  }

  /// Orders the points by their urgency.
  MovePicker(const PointSet& points, const Board& board)
      : MovePicker(points, [&](Point point) { return board.urgency(point); }) {}

  bool empty() const { return size_ == 0; }

  Point take() {
    int best = entries_[0];
    for (int index = 1; index < size_; ++index) best = std::max(best, entries_[index]);
    *std::ranges::find(entries_, best) = entries_[size_ - 1];
    --size_;
    return static_cast<Point>(static_cast<unsigned>(best) % point_count);
  }

 private:
  /// Each entry holds a priority in its high bits and a point in its low bits. Only the first
  /// `size_` are set.
  std::array<int, max_size * max_size> entries_;
  int size_ = 0;
};

}  // namespace ply::gomoku
