#pragma once

#include <array>
#include <cstddef>

#include "games/chess/board/bitboard.hpp"

namespace ply::chess {

/// A move on the board. Castling is encoded as the king moving to its own rook's square.
class BoardMove {
 public:
  enum class Kind : std::uint8_t { plain, castling, en_passant, promotion };

  /// Leaves the move uninitialised, so that a list costs nothing to create. `BoardMove{}` is no
  /// move.
  BoardMove() = default;
  constexpr BoardMove(Square from, Square to, Kind kind = Kind::plain, Piece promoted = knight)
      : bits_(static_cast<std::uint16_t>(from | to << 6 | static_cast<int>(kind) << 12 |
                                         (promoted - knight) << 14)) {}

  constexpr Square from() const { return bits_ & 63; }
  constexpr Square to() const { return (bits_ >> 6) & 63; }
  constexpr Kind kind() const { return static_cast<Kind>((bits_ >> 12) & 3); }
  constexpr bool is_castling() const { return kind() == Kind::castling; }
  constexpr Piece promoted() const {
    return kind() == Kind::promotion ? static_cast<Piece>(knight + (bits_ >> 14)) : no_piece;
  }

  // The squares of the king and the rook after castling.
  constexpr Square king_target() const { return square_at(is_short() ? 6 : 2, rank_of(from())); }
  constexpr Square rook_target() const { return square_at(is_short() ? 5 : 3, rank_of(from())); }
  constexpr bool is_short() const { return to() > from(); }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const BoardMove&) const = default;

 private:
  std::uint16_t bits_;
};

/// The most pieces that one side can have, including its king and pawns.
inline constexpr int max_pieces = 16;

class MoveList {
 public:
  /// Room for the moves of a king and fifteen queens that never block each other.
  static constexpr std::size_t capacity = 10 + 27 * (max_pieces - 1);

  void add(BoardMove move) { moves_[size_++] = move; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  BoardMove& operator[](int index) { return moves_[index]; }
  BoardMove operator[](int index) const { return moves_[index]; }
  const BoardMove* begin() const { return moves_.data(); }
  const BoardMove* end() const { return begin() + size_; }

 private:
  std::array<BoardMove, capacity> moves_;
  int size_ = 0;
};

}  // namespace ply::chess
