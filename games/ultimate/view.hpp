#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"
#include "games/kit/marks.hpp"

// The view and the events that a board draws. Their TypeScript types are generated from these.

namespace ply::ultimate {

using kit::Marked;

enum class BoardEventType : std::uint8_t { board_won, board_drawn, sent };
BOOST_DESCRIBE_ENUM(BoardEventType, board_won, board_drawn, sent)

/// A move closed a small board, or sent `seat` to one. `from` and `to` are that board's corners.
struct BoardEvent {
  BoardEventType type{};
  Seat seat = 0;
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(BoardEvent, (), (seat, from, to))

/// The seat was sent to a closed board, so it may play in any open one.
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

using Event = std::variant<Marked, BoardEvent, Freed, LineCompleted>;

// A view lists cells and small boards in reading order, from the top left, and refers to a small
// board by its index in that list.

struct Cell {
  std::string square{};
  std::optional<Seat> seat{};
  int board = 0;
  /// The small boards in which the opponent could answer a move here. It is empty if the move is
  /// illegal or ends the game.
  std::vector<int> sends_to{};
};
BOOST_DESCRIBE_STRUCT(Cell, (), (square, seat, board, sends_to))

struct SmallBoard {
  std::optional<Seat> seat{};  ///< The seat that has won the board.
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
