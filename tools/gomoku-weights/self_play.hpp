#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/gomoku/bot.hpp"

namespace ply::gomoku {

/// One move of a self-play game. It need not be the best move that the search found.
struct SelfPlayMove {
  Point played = no_point;
  ScoredPoint best{};  ///< Its point is `no_point` if there was no search.
};

using SelfPlayGame = std::vector<SelfPlayMove>;

/// Self-play uses freestyle on 15×15.
const Rules& self_play_rules();

void place_stone(State& state, Point point);

/// Plays the top level against itself, from a random opening that is about even. A side sometimes
/// plays a weak move, because the lines of a search are full of them.
SelfPlayGame play_against_itself(const Weights& weights, std::int64_t nodes, std::uint64_t seed);

/// A line of text: "PLAYED,BEST,SCORE" for each move.
std::string game_line(const SelfPlayGame& game);
std::optional<SelfPlayGame> parse_game_line(std::string_view line);

}  // namespace ply::gomoku
