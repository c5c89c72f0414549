#pragma once

#include "engine/match/any_match.hpp"

namespace ply::chess {

/// Implements `AnyGame::opening_of`. The names are those of data/opening-names.tsv, which has a
/// line for each opening: its ECO code, its name and its moves, with tabs between them.
std::optional<OpeningName> opening_of(const AnyMatch& match, std::string_view names);

}  // namespace ply::chess
