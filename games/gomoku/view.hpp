#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"

// What the rules tell a board. view/types.ts mirrors it.

namespace ply::gomoku {

/// In swap2 a seat places both colours, so there the type names the colour: `placed_black` or
/// `placed_white`. Elsewhere it is `placed`.
struct Placed {
  std::string_view type = "placed";
  Seat seat = 0;
  std::string square{};
};
BOOST_DESCRIBE_STRUCT(Placed, (), (seat, square))

/// `passed`, `took_black`, `took_white` or `adds_two`.
struct Declared {
  std::string_view type{};
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Declared, (), (seat))

/// One stone can complete several lines, and each is an event.
struct LineCompleted {
  static constexpr std::string_view type = "line_completed";
  Seat seat = 0;
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(LineCompleted, (), (seat, from, to))

using Event = std::variant<Placed, Declared, LineCompleted>;

struct ShownStone {
  std::string square{};
  std::string_view colour{};
  std::optional<int> number{};  ///< Of its move. The stones of a given position have none.
};
BOOST_DESCRIBE_STRUCT(ShownStone, (), (square, colour, number))

struct ForbiddenPoint {
  std::string square{};
  std::string_view foul{};
};
BOOST_DESCRIBE_STRUCT(ForbiddenPoint, (), (square, foul))

struct View {
  int size = 0;
  std::vector<ShownStone> stones{};
  std::optional<std::string> last{};
  /// `play`, a step of swap2 (`offer`, `choose`, `add`), or one of pro (`centre`, `away`).
  std::string_view stage{};
  std::string_view next_colour{};                 ///< Of the next stone.
  std::vector<std::string_view> colours{};        ///< By seat; empty until swap2 has settled them.
  std::vector<ForbiddenPoint> forbidden{};        ///< While Black is to move.
  std::vector<std::vector<std::string>> lines{};  ///< The points of each winning run.
};
BOOST_DESCRIBE_STRUCT(View, (), (size, stones, last, stage, next_colour, colours, forbidden, lines))

}  // namespace ply::gomoku
