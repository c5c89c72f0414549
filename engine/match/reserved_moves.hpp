#pragma once

#include <optional>
#include <string_view>

#include "engine/core/turn.hpp"

namespace ply {

// Entries that every game has, and that no game may use as the text of a move of its own.

/// Ends a two-seat game as a draw. The host enters it once both seats have agreed.
inline constexpr std::string_view agreed_draw_move = "agree-draw";

/// Followed by the number of plies that remain: "take-back-to:4".
inline constexpr std::string_view take_back_prefix = "take-back-to:";

/// The cause that "resign", "time-out" or "leave" stands for.
constexpr std::optional<Cause> departure_of(std::string_view move) {
  if (move == "resign") return Cause::resigned;
  if (move == "time-out") return Cause::timed_out;
  if (move == "leave") return Cause::left;
  return std::nullopt;
}

constexpr bool is_reserved_move(std::string_view move) {
  return move == agreed_draw_move || move.starts_with(take_back_prefix) ||
         departure_of(move).has_value();
}

/// An entry that only the host makes. Of the reserved ones, a player may only resign.
constexpr bool is_hosts_entry(std::string_view move) {
  return is_reserved_move(move) && departure_of(move) != Cause::resigned;
}

}  // namespace ply
