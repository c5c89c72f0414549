#pragma once

#include <boost/describe/class.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/seat.hpp"

// What the rules tell a board. view/types.ts mirrors it.

namespace ply::chess {

/// The first event of every move on the board. Its type is `moved_pawn` to `moved_king`,
/// `castled_short` or `castled_long`.
struct Moved {
  std::string_view type{};
  Seat seat = 0;
  std::string from{};
  std::string to{};
  std::string san{};
  int number = 0;  ///< As in a score sheet, which counts a move of each side as one.
};
BOOST_DESCRIBE_STRUCT(Moved, (), (seat, from, to, san, number))

/// The rook's part in castling.
struct RookFollowed {
  static constexpr std::string_view type = "rook_followed";
  std::string from{};
  std::string to{};
};
BOOST_DESCRIBE_STRUCT(RookFollowed, (), (from, to))

/// `took_pawn` to `took_queen`, `took_en_passant`, `promoted_knight` to `promoted_queen`, and
/// `checked` and `mated`, whose square is the king's.
struct Happened {
  std::string_view type{};
  std::string square{};
};
BOOST_DESCRIBE_STRUCT(Happened, (), (square))

struct Claimed {
  static constexpr std::string_view type = "claimed";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(Claimed, (), (seat))

using Event = std::variant<Moved, RookFollowed, Happened, Claimed>;

struct ShownMan {
  std::string square{};
  std::string_view colour{};
  std::string_view piece{};
};
BOOST_DESCRIBE_STRUCT(ShownMan, (), (square, colour, piece))

/// A way to make a legal move by hand. Castling can have two: onto the rook, and to where the king
/// ends up.
struct Gesture {
  std::string from{};
  std::string to{};
  std::string move{};
  std::optional<std::string_view> promotion{};
};
BOOST_DESCRIBE_STRUCT(Gesture, (), (from, to, move, promotion))

/// What one side has that the other has not.
struct Surplus {
  std::vector<std::string_view> pieces{};  ///< The dearest first.
  int points = 0;                          ///< Its lead in pawns' worth, or 0.
};
BOOST_DESCRIBE_STRUCT(Surplus, (), (pieces, points))

struct View {
  std::vector<ShownMan> men{};
  std::string_view to_move{};
  std::vector<Surplus> surplus{};      ///< By seat.
  std::vector<std::string> last{};     ///< The squares of the last move, if there was one.
  std::optional<std::string> check{};  ///< The square of a king in check.
  std::vector<Gesture> gestures{};
  std::optional<std::string> claim{};  ///< A move that claims a draw.
};
BOOST_DESCRIBE_STRUCT(View, (), (men, to_move, surplus, last, check, gestures, claim))

}  // namespace ply::chess
