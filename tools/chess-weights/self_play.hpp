#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/chess/bot/evaluation.hpp"

namespace ply::chess {

/// A quiet position.
struct Sample {
  Position position;
  float share = 0;  ///< Of the points, that White can expect.
};

/// Plays a game from a random opening. The line is a FEN, White's half points, and each move with
/// the score of its search, between bars.
std::string practice_game(const Knowledge& knowledge, std::int64_t nodes, std::uint64_t seed);

/// False if the line is not such a game.
bool add_samples(std::string_view line, std::vector<Sample>& samples);

}  // namespace ply::chess
