#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"
#include "games/kit/marks.hpp"

// The view and the events that a board draws. Their TypeScript types are generated from these.

namespace ply::tictactoe {

using kit::Marked;

/// One move can complete several lines, and each is an event.
struct LineCompleted {
  static constexpr std::string_view type = "line_completed";
  Seat seat = 0;
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(LineCompleted, (), (seat, from, to))

using Event = std::variant<Marked, LineCompleted>;

struct Cell {
  std::string square{};
  std::optional<Seat> seat{};
};
BOOST_DESCRIBE_STRUCT(Cell, (), (square, seat))

struct View {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells{};  ///< In reading order, from the top left.
  std::optional<std::string> last{};
  std::vector<std::vector<std::string>> lines{};  ///< The squares of each winning run.
};
BOOST_DESCRIBE_STRUCT(View, (), (width, height, cells, last, lines))

}  // namespace ply::tictactoe
