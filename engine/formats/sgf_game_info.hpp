#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/formats/sgf_tree.hpp"
#include "engine/formats/sgf_writer.hpp"
#include "engine/match/record.hpp"

// The properties of SGF that describe a game as a whole, and mean the same in every game.

namespace ply {

/// True for the properties that say how to read the rest, such as GM and SZ.
bool is_sgf_root_property(std::string_view name);

/// True for the players, the result, the rules, the date, and the properties that become tags.
bool is_sgf_game_info(std::string_view name);

bool sgf_holds_tag(std::string_view name);

/// Fills in the header's date, and a tag for the event, the round and similar properties. A date
/// that is not a single day, such as "2024-04" or "2024-04-06,07", is also kept as the tag Date.
void read_sgf_game_info(std::span<const SgfProperty> properties, Header& header,
                        std::vector<Warning>& warnings);

/// Adds the properties for a header's date, clocks and tags.
void write_sgf_game_info(const Header& header, Seat black_seat, SgfWriter& writer);

}  // namespace ply
