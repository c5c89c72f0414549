#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"
#include "games/kit/marks.hpp"

// What the rules tell a board. view/types.ts mirrors it.

namespace ply::ultimate {

using kit::Marked;

/// `board_won`, `board_drawn` or `sent`: what a move did to, or where it sent, a seat. `from` and
/// `to` are the corners of the small board.
struct BoardNews {
  std::string_view type{};
  Seat seat = 0;
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(BoardNews, (), (seat, from, to))

/// The seat was sent to a closed board.
struct Freed {
  static constexpr std::string_view type = "freed";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Freed, (), (seat))

/// Three small boards in a line, from the centre of the first to that of the last.
struct LineCompleted {
  static constexpr std::string_view type = "line_completed";
  Seat seat = 0;
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(LineCompleted, (), (seat, from, to))

using Event = std::variant<Marked, BoardNews, Freed, LineCompleted>;

// A view lists cells and small boards in reading order, from the top left, and refers to a small
// board by its place in that list.

struct Cell {
  std::string square{};
  std::optional<Seat> seat{};
  int board = 0;
  /// Where the opponent could answer a move here. Empty unless it is legal and the game goes on.
  std::vector<int> sends_to{};
};
BOOST_DESCRIBE_STRUCT(Cell, (), (square, seat, board, sends_to))

struct SmallBoard {
  std::optional<Seat> seat{};  ///< Who has won it.
  bool is_open = false;
  bool is_playable = false;
};
BOOST_DESCRIBE_STRUCT(SmallBoard, (), (seat, is_open, is_playable))

struct View {
  std::vector<Cell> cells{};
  std::vector<SmallBoard> boards{};
  std::optional<std::string> last{};
  std::vector<std::vector<int>> lines{};  ///< The small boards of each winning line.
};
BOOST_DESCRIBE_STRUCT(View, (), (cells, boards, last, lines))

}  // namespace ply::ultimate
