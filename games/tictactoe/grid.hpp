#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <vector>

#include "games/kit/board_shape.hpp"

namespace ply::tictactoe {

using kit::Square;

/// A set of squares, one bit each.
class Squares {
 public:
  constexpr Squares() = default;

  static constexpr Squares only(Square square) {
    const std::uint64_t bit = std::uint64_t{1} << (square % 64);
    return square < 64 ? Squares(bit, 0) : Squares(0, bit);
  }

  constexpr Squares operator|(Squares other) const {
    return {low_ | other.low_, high_ | other.high_};
  }
  constexpr Squares operator&(Squares other) const {
    return {low_ & other.low_, high_ & other.high_};
  }
  constexpr Squares without(Squares other) const {
    return {low_ & ~other.low_, high_ & ~other.high_};
  }
  constexpr Squares& operator|=(Squares other) { return *this = *this | other; }

  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr bool contains(Square square) const { return !(*this & only(square)).empty(); }

  /// Different sets almost never have the same hash, but the hashes are not evenly spread.
  constexpr std::uint64_t hash() const { return low_ + high_ * 0x9E3779B97F4A7C15ULL; }

  /// Calls `visit` with each square, lowest first.
  template <class Visitor>
  constexpr void for_each(const Visitor& visit) const {
    for (auto bits = low_; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
    for (auto bits = high_; bits != 0; bits &= bits - 1) visit(64 + std::countr_zero(bits));
  }

  constexpr bool operator==(const Squares&) const = default;

 private:
  constexpr Squares(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

/// The geometry of a board: its squares, their names, and every line that would win.
class Grid {
 public:
  static constexpr int max_side = 10;
  static constexpr int max_squares = max_side * max_side;

  Grid(int width, int height, int line_length);

  kit::BoardShape shape() const { return shape_; }
  int width() const { return shape_.width; }
  int height() const { return shape_.height; }
  int line_length() const { return line_length_; }
  int size() const { return shape_.size(); }

  Square at(int file, int rank) const { return shape_.at(file, rank); }
  Squares all() const { return all_; }

  const std::vector<Squares>& lines() const { return lines_; }
  const std::vector<Squares>& lines_through(Square square) const { return lines_through_[square]; }

  /// The unbroken runs of `marks` that are long enough to win, each at its full length and in
  /// order.
  std::vector<std::vector<Square>> winning_runs(Squares marks) const;

  std::string name(Square square) const { return shape_.name(square); }

 private:
  struct Direction {
    int files;
    int ranks;
  };

  /// The squares of `marks` that follow each other from a square in one direction, up to a gap.
  std::vector<Square> run_from(int file, int rank, Direction direction, Squares marks) const;

  template <class Visitor>
  void for_each_ray(const Visitor& visit) const;

  kit::BoardShape shape_;
  int line_length_;
  Squares all_;
  std::vector<Squares> lines_;
  std::vector<std::vector<Squares>> lines_through_;
};

}  // namespace ply::tictactoe
