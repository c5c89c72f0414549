#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/ending.hpp"

// SGF's property RE, which names the winner by colour. `black_seat` says which seat plays Black.

namespace ply {

/// Returns nothing for a text that gives no result, or that is not understood.
std::optional<Ending> parse_sgf_result(std::string_view text, Seat black_seat);

/// True if a text says that there is no result, as "?" and "Void" do.
bool is_no_sgf_result(std::string_view text);

std::string sgf_result_text(const Result& result, Seat black_seat);

}  // namespace ply
