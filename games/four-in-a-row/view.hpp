#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"

// The view and the events that a board draws. Their TypeScript types are generated from these.
// Columns and rows count from 1 at the bottom left.

namespace ply::four_in_a_row {

struct Dropped {
  static constexpr std::string_view type = "dropped";
  Seat seat = 0;
  int column = 0;
  int row = 0;
};
BOOST_DESCRIBE_STRUCT(Dropped, (), (seat, column, row))

/// One disc can complete several lines, and each is an event.
struct LineCompleted {
  static constexpr std::string_view type = "line_completed";
  Seat seat = 0;
  int from_column = 0;
  int from_row = 0;
  int to_column = 0;
  int to_row = 0;
};
BOOST_DESCRIBE_STRUCT(LineCompleted, (), (seat, from_column, from_row, to_column, to_row))

using Event = std::variant<Dropped, LineCompleted>;

struct Cell {
  std::string square{};  ///< A letter for the column, then the row: "d1".
  int column = 0;
  int row = 0;
  std::optional<Seat> seat{};
  bool is_next = false;  ///< A disc dropped in this column would land here.
};
BOOST_DESCRIBE_STRUCT(Cell, (), (square, column, row, seat, is_next))

struct View {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells{};  ///< In reading order, from the top left.
  std::optional<std::string> last{};
  std::vector<std::vector<std::string>> lines{};  ///< The squares of each winning run.
};
BOOST_DESCRIBE_STRUCT(View, (), (width, height, cells, last, lines))

}  // namespace ply::four_in_a_row
