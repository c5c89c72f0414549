#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/core/ending.hpp"
#include "games/gomoku/formats/game_sheet.hpp"

// A result in the form of SGF's property RE. In an `Ending` here, seat 0 is Black.

namespace ply::gomoku {

/// A win by adjudication.
Ending win_for(Stone colour);

/// Nothing for a text that gives no result, or that is not understood.
std::optional<Ending> parse_result(std::string_view text);

/// Whether a text says that there is no result, as "?" and "Void" do.
bool is_no_result(std::string_view text);

/// The game must be over.
std::string result_text(const GameSheet& sheet);

}  // namespace ply::gomoku
