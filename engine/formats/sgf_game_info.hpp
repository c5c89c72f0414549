#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/formats/sgf_tree.hpp"
#include "engine/formats/sgf_writer.hpp"
#include "engine/match/record.hpp"

// The properties of SGF that describe a game as a whole, and mean the same in every game.

namespace ply {

/// Such as GM and SZ, which say how to read the rest.
bool is_sgf_root_property(std::string_view name);

/// The players, the result, the rules, the date, and those that become tags.
bool is_sgf_game_info(std::string_view name);

/// Fills in the date, and a tag for the event, the round and their like. Dates that are more or
/// less than one day, such as "2024-04" and "2024-04-06,07", are kept as the tag Date too.
void read_sgf_game_info(std::span<const SgfProperty> properties, Header& header,
                        std::vector<Warning>& warnings);

/// Adds the properties for a header's date and tags.
void write_sgf_game_info(const Header& header, SgfWriter& writer);

}  // namespace ply
