#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/ending.hpp"
#include "engine/match/record.hpp"

// How records and messages spell the entries that every game has: endings and take-backs.

namespace ply {

/// The ending that a seat's entry stands for, if it is one.
std::optional<Ending> ending_in(const Entry& entry);

Entry entry_of(const Ending& ending);

/// Followed by the number of plies that remain: "take-back-to:4".
inline constexpr std::string_view take_back_prefix = "take-back-to:";

std::string take_back_text(std::size_t plies);

/// True for the text of an ending or a take-back, which no game may use for a move of its own.
bool is_reserved_move(std::string_view text);

/// True for an entry that only the host makes. Of the reserved ones, a player may only resign.
bool is_host_only(std::string_view text);

}  // namespace ply
