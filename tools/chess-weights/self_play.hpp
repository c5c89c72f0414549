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
  float share = 0;  ///< White's expected score, from 0 to 1.
};

/// Plays a game from a random opening. Returns a line of three fields between bars: a FEN, White's
/// half points, and each move with the score of its search.
std::string self_play_game(const EvalModel& model, std::int64_t nodes, std::uint64_t seed);

/// Adds the samples of a line from `self_play_game`. Returns false if the line is not such a game.
bool add_samples(std::string_view line, std::vector<Sample>& samples);

}  // namespace ply::chess
