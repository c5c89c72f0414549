#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/gomoku/grid.hpp"

namespace ply::gomoku {

/// A set of points, as a bitboard with one word for each rank.
class PointSet {
 public:
  class Iterator {
   public:
    Iterator(const PointSet& set, int rank) : set_(&set), rank_(rank) { find_rank(); }

    Point operator*() const { return (rank_ + margin) * stride + std::countr_zero(bits_); }
    bool operator!=(const Iterator& other) const { return rank_ != other.rank_; }

    void operator++() {
      bits_ &= bits_ - 1;
      if (bits_ != 0) return;
      ++rank_;
      find_rank();
    }

   private:
    void find_rank() {
      while (rank_ < max_size && set_->ranks_[rank_] == 0) ++rank_;
      if (rank_ < max_size) bits_ = set_->ranks_[rank_];
    }

    const PointSet* set_;
    int rank_;
    std::uint32_t bits_ = 0;
  };

  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, max_size}; }

  bool empty() const { return !(begin() != end()); }
  bool contains(Point point) const { return (ranks_[rank_of(point)] & bit(point)) != 0; }
  void add(Point point) { ranks_[rank_of(point)] |= bit(point); }
  void remove(Point point) { ranks_[rank_of(point)] &= ~bit(point); }

  int size() const {
    int points = 0;
    for (const std::uint32_t bits : ranks_) points += std::popcount(bits);
    return points;
  }

  PointSet& operator|=(const PointSet& other) {
    for (int rank = 0; rank < max_size; ++rank) ranks_[rank] |= other.ranks_[rank];
    return *this;
  }

  PointSet& operator&=(const PointSet& other) {
    for (int rank = 0; rank < max_size; ++rank) ranks_[rank] &= other.ranks_[rank];
    return *this;
  }

  /// The points at most two steps away in any direction, or three along a line. Some may be off
  /// the board.
  PointSet surroundings() const {
    constexpr int furthest = 3;
    std::array<std::uint32_t, max_size + 2 * furthest> padded{};
    for (int rank = 0; rank < max_size; ++rank) {
      const std::uint32_t bits = ranks_[rank];
      if (bits == 0) continue;
      const std::uint32_t near = bits | bits << 1U | bits << 2U | bits >> 1U | bits >> 2U;
      const std::uint32_t far = bits | bits << 3U | bits >> 3U;
      for (int up = -2; up <= 2; ++up) padded[rank + furthest + up] |= near;
      for (const int up : {-furthest, 0, furthest}) padded[rank + furthest + up] |= far;
    }
    PointSet around;
    for (int rank = 0; rank < max_size; ++rank) around.ranks_[rank] = padded[rank + furthest];
    return around;
  }

  bool operator==(const PointSet&) const = default;

 private:
  static std::uint32_t bit(Point point) { return 1U << (static_cast<unsigned>(point) % stride); }

  std::array<std::uint32_t, max_size> ranks_{};
};

}  // namespace ply::gomoku
