#pragma once

#include <algorithm>
#include <array>

#include "games/gomoku/bot/board.hpp"

namespace ply::gomoku {

/// Hands out moves by priority. It does not sort, because a search seldom wants more than a few.
class MoveList {
 public:
  template <class Priority>
  MoveList(const PointSet& points, const Priority& priority_of) {
    for (const Point point : points) entries_[size_++] = priority_of(point) * point_count + point;
  }

  /// In the order of urgency.
  MoveList(const PointSet& points, const Board& board)
      : MoveList(points, [&](Point point) { return board.urgency(point); }) {}

  bool empty() const { return size_ == 0; }

  Point take() {
    int best = entries_[0];
    for (int index = 1; index < size_; ++index) best = std::max(best, entries_[index]);
    *std::ranges::find(entries_, best) = entries_[size_ - 1];
    --size_;
    return static_cast<Point>(static_cast<unsigned>(best) % point_count);
  }

 private:
  /// The priority above the point, in one number. Only the first `size_` are set.
  std::array<int, max_size * max_size> entries_;
  int size_ = 0;
};

}  // namespace ply::gomoku
