#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/random.hpp"
#include "games/four-in-a-row/rules.hpp"

namespace ply::four_in_a_row {

// Sets of squares. The wide type is slower, and is used only for boards that the narrow one cannot
// hold.
using NarrowBits = std::uint64_t;
using WideBits = __uint128_t;

inline int count(NarrowBits bits) {
  return std::popcount(bits);
}

inline int count(WideBits bits) {
  return count(static_cast<NarrowBits>(bits)) + count(static_cast<NarrowBits>(bits >> 64U));
}

inline std::uint64_t hash_of(NarrowBits bits) {
  return scramble(bits);
}

inline std::uint64_t hash_of(WideBits bits) {
  return scramble(static_cast<NarrowBits>(bits) ^ scramble(static_cast<NarrowBits>(bits >> 64U)));
}

template <class Bits>
bool has_several(Bits bits) {
  return (bits & (bits - 1)) != 0;
}

/// A position from the view of the side to move. The search copies it for each move.
template <class Bits>
struct Position {
  Bits mine = 0;
  Bits theirs = 0;
  int empty_squares = 0;

  Bits taken() const { return mine | theirs; }
  Position after(Bits square) const { return {theirs, mine | square, empty_squares - 1}; }
};

/// The bit layout of a board. Each column has a spare bit on top, which never holds a disc, so that
/// shifts and carries do not run into the next column. On 4×4:
///
///   4  9 14 19   spare
///   3  8 13 18
///   2  7 12 17
///   1  6 11 16
///   0  5 10 15
template <class Bits>
class Bitboard {
 public:
  static bool fits(const Rules& rules) {
    return rules.width() * (rules.height() + 1) <= static_cast<int>(8 * sizeof(Bits));
  }

  explicit Bitboard(const Rules& rules) : width_(rules.width()), stride_(rules.height() + 1) {
    for (int index = 0; index < width_; ++index) {
      bottom_ |= Bits{1} << (index * stride_);
      columns_[index] = ((Bits{1} << height()) - 1) << (index * stride_);
      all_ |= columns_[index];
      const int outwards = (index + 1) / 2;
      centre_first_[index] = (width_ - 1) / 2 + (index % 2 == 1 ? outwards : -outwards);
    }
    for (int row = height() - 1; row >= 0; row -= 2) reply_rows_ |= bottom_ << row;
  }

  int width() const { return width_; }
  int height() const { return stride_ - 1; }
  Bits all() const { return all_; }
  Bits column(int index) const { return columns_[index]; }

  /// The column that is `rank`th nearest to the centre.
  int central_column(int rank) const { return centre_first_[rank]; }

  /// The top row and every second row below it. As the board fills up, these squares go to the side
  /// that drops the last disc, if it always replies in the column that was just played.
  Bits reply_rows() const { return reply_rows_; }

  /// The shifts that lead along a line: up, across, and the two diagonals.
  std::array<int, 4> steps() const { return {1, stride_, stride_ - 1, stride_ + 1}; }

  Position<Bits> position(const State& state) const {
    Position<Bits> position{.empty_squares = width_ * height() - state.taken().size()};
    for (int index = 0; index < width_; ++index) {
      const int shift = index * stride_;
      position.mine |= Bits{state.discs[state.to_move].in_column(index)} << shift;
      position.theirs |= Bits{state.discs[opponent(state.to_move)].in_column(index)} << shift;
    }
    return position;
  }

  Bits playable(const Position<Bits>& position) const {
    return (position.taken() + bottom_) & all_;
  }

  /// The squares outside `taken` that would complete a line of `discs`.
  Bits threats(Bits discs, Bits taken) const {
    const Bits on_top = (discs << 1U) & (discs << 2U) & (discs << 3U);
    const Bits sideways = completions(discs, stride_) | completions(discs, stride_ - 1) |
                          completions(discs, stride_ + 1);
    return (on_top | sideways) & all_ & ~taken;
  }

  /// The moves after which the opponent cannot win at once.
  Bits safe_moves(const Position<Bits>& position, Bits their_threats) const {
    const Bits moves = playable(position);
    const Bits blocks = moves & their_threats;
    if (has_several(blocks)) return 0;
    return (blocks != 0 ? blocks : moves) & ~(their_threats >> 1U);
  }

  /// The first square of each line of `discs` along `step`.
  static Bits line_starts(Bits discs, int step) {
    const Bits pairs = discs & (discs >> step);
    return pairs & (pairs >> (2 * step));
  }

  /// In each column, the squares under the lowest of `squares`, or the whole column if it has none
  /// of them.
  Bits below(Bits squares) const {
    const Bits stops = squares | (bottom_ << height());
    return (stops - bottom_) & ~stops;
  }

  /// A unique key for the position: the discs of the side to move, and a bit on top of each pile.
  Bits key(const Position<Bits>& position) const {
    return position.mine | (position.taken() + bottom_);
  }

  /// `bits` mirrored from left to right, spare bits included.
  Bits mirrored(Bits bits) const {
    const Bits first_column = (Bits{1} << stride_) - 1;
    Bits image = 0;
    for (int index = 0; index < width_; ++index, bits >>= stride_) {
      image = (image << stride_) | (bits & first_column);
    }
    return image;
  }

  /// A faster `mirrored` for `bits` that all lie in the column `index`.
  Bits mirrored(Bits bits, int index) const {
    return (bits >> (index * stride_)) << ((width_ - 1 - index) * stride_);
  }

 private:
  static Bits completions(Bits discs, int step) {
    const Bits one_before = discs << step;
    const Bits one_after = discs >> step;
    const Bits two_before = one_before & (one_before << step);
    const Bits two_after = one_after & (one_after >> step);
    return (two_before & ((two_before << step) | one_after)) |
           (two_after & ((two_after >> step) | one_before));
  }

  int width_;
  int stride_;
  Bits bottom_ = 0;
  Bits all_ = 0;
  Bits reply_rows_ = 0;
  std::array<Bits, max_width> columns_{};
  std::array<int, max_width> centre_first_{};
};

}  // namespace ply::four_in_a_row
