#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

/// A quiet position of a practice game. Both figures are from White's side.
struct Sample {
  Position position;
  Score score = 0;      ///< Of the search.
  int half_points = 0;  ///< At the end of the game.
};

/// Plays one game from a random opening, and returns a line for each sample of it.
std::string practice_game(const Weights& weights, std::int64_t nodes, std::uint64_t seed);

std::optional<Sample> parse_sample(std::string_view line);

}  // namespace ply::chess
