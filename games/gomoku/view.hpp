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
#include "games/gomoku/fouls.hpp"

// The view and the events that a board draws. Their TypeScript types are generated from these.

namespace ply::gomoku {

BOOST_DESCRIBE_ENUM(Stone, black, white)
BOOST_DESCRIBE_ENUM(Foul, double_three, double_four, overline)

/// In swap2 a seat places both colours, so there the type names the colour.
enum class PlacedType : std::uint8_t { placed, placed_black, placed_white };
BOOST_DESCRIBE_ENUM(PlacedType, placed, placed_black, placed_white)

struct Placed {
  PlacedType type = PlacedType::placed;
  Seat seat = 0;
  std::string square{};
};
BOOST_DESCRIBE_STRUCT(Placed, (), (seat, square))

enum class DeclaredType : std::uint8_t { passed, took_black, took_white, adds_two };
BOOST_DESCRIBE_ENUM(DeclaredType, passed, took_black, took_white, adds_two)

/// A move that places no stone.
struct Declared {
  DeclaredType type{};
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

struct PlacedStone {
  std::string square{};
  Stone colour{};
  std::optional<int> number{};  ///< The move number. Stones of a start position have none.
};
BOOST_DESCRIBE_STRUCT(PlacedStone, (), (square, colour, number))

struct ForbiddenPoint {
  std::string square{};
  Foul foul{};
};
BOOST_DESCRIBE_STRUCT(ForbiddenPoint, (), (square, foul))

/// The values of `Stage`, and the two limits that the centre and pro openings put on a stone.
enum class ViewStage : std::uint8_t { offer, choose, add, play, centre, away };
BOOST_DESCRIBE_ENUM(ViewStage, offer, choose, add, play, centre, away)

struct View {
  int size = 0;
  std::vector<PlacedStone> stones{};
  std::optional<std::string> last{};
  ViewStage stage{};
  Stone next_colour{};
  std::vector<Stone> colours{};             ///< By seat; empty until they are chosen in swap2.
  std::vector<ForbiddenPoint> forbidden{};  ///< Only while Black is to move.
  std::vector<std::vector<std::string>> lines{};  ///< The points of each winning run.
};
BOOST_DESCRIBE_STRUCT(View, (), (size, stones, last, stage, next_colour, colours, forbidden, lines))

}  // namespace ply::gomoku
