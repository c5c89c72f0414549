#pragma once

#include <optional>
#include <string_view>

#include "engine/core/ending.hpp"

// The results of two-seat games as files write them, with the score of seat 0 first.

namespace ply {

/// The standard spelling of a result that a person or a program wrote: "1-0", "0-1", "1/2-1/2",
/// "*" for an unfinished game, "+/-" or "-/+" for a win by forfeit, or "0-0" for a double forfeit.
std::optional<std::string_view> standard_result(std::string_view text);

/// The ending for any spelling of a result. A plain win is taken as a resignation, and a draw as
/// agreed. Returns nothing for "*" and for a text that is not a result.
std::optional<Ending> ending_for_result(std::string_view text);

/// The standard spelling of the result with these ranks.
std::string_view result_for_ranks(const Ranks& ranks);

}  // namespace ply
