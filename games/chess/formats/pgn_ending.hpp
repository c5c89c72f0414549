#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/ending.hpp"
#include "games/chess/formats/pgn_moves.hpp"

namespace ply::chess {

/// True for a value of the tag Termination, in lower case, that means that a clock ran out.
bool says_on_time(std::string_view termination);

/// Works out how a game ended from the result after its moves, its tags and its closing words, and
/// warns if those disagree. It relaxes the line's draw rule if the game was not drawn. `is_cut_off`
/// is true if the last move is known to be incomplete.
std::optional<Ending> stated_ending(const PgnGame& game, MainLine& line, bool is_cut_off,
                                    std::vector<Warning>& warnings);

}  // namespace ply::chess
