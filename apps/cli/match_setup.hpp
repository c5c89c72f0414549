#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/cli/commands.hpp"
#include "apps/cli/errors.hpp"
#include "apps/host/texts.hpp"
#include "engine/match/any_match.hpp"

// Makes a match from command-line arguments or from a saved record. Everything here throws
// BadInput.

namespace ply::cli {

const AnyGame& game_by_id(Games games, std::string_view id);

/// Reads the values of --seat.
std::vector<Participant> parse_seats(const std::vector<std::string>& names);

/// Reads the values of --set.
Settings settings_of(const GameArguments& arguments);

/// If `seats` is empty, there are as many people as --players asks for.
Header header_of(Games games, const GameArguments& arguments, std::vector<Participant> seats = {});

AnyMatch open_match(Games games, const Header& header, std::string_view moves);
AnyMatch open_match(Games games, const GameArguments& arguments);

AnyMatch load_match(Games games, const std::string& path, const std::string& encoding);

/// The files that --set reads, as in town=@mine.json.
std::vector<std::string> files_in_settings(const GameArguments& arguments);

}  // namespace ply::cli
