#pragma once

#include <cstdint>
#include <string>

#include "games/kit/board_shape.hpp"

namespace ply::ultimate {

/// One of the 81 squares, as a small board and a cell of it. Both are numbered as in `Bitboard`.
struct Move {
  std::uint8_t board = 0;
  std::uint8_t cell = 0;

  bool operator==(const Move&) const = default;
};

inline constexpr kit::BoardShape full_board{9, 9};

constexpr kit::Square square_of(int board, int cell) {
  return full_board.at(board % 3 * 3 + cell % 3, board / 3 * 3 + cell / 3);
}

constexpr Move move_at(kit::Square square) {
  const int file = square % full_board.width;
  const int rank = square / full_board.width;
  return {static_cast<std::uint8_t>(rank / 3 * 3 + file / 3),
          static_cast<std::uint8_t>(rank % 3 * 3 + file % 3)};
}

inline std::string name_of(Move move) {
  return full_board.name(square_of(move.board, move.cell));
}

// Messages name a small board by two corners, "d4 to f6". A position's text names it by its centre.

inline std::string first_square(int board) {
  return full_board.name(square_of(board, 0));
}

inline std::string centre_square(int board) {
  return full_board.name(square_of(board, 4));
}

inline std::string last_square(int board) {
  return full_board.name(square_of(board, 8));
}

}  // namespace ply::ultimate
