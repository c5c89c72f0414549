#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/gomoku/bot.hpp"

namespace ply::gomoku {

/// One move of a practice game, which need not be the best that was found.
struct PracticeMove {
  Point played = no_point;
  Verdict best{};  ///< Has `no_point` where there was no search.
};

using PracticeGame = std::vector<PracticeMove>;

/// Freestyle on 15×15.
const Rules& practice_rules();

void place_stone(State& state, Point point);

/// A game of the top level against itself, from a random opening that is not lopsided. Now and then
/// a side plays a careless move, as the lines of a search are full of them.
PracticeGame play_practice_game(const Weights& weights, std::int64_t nodes, std::uint64_t seed);

/// A line of text: "PLAYED,BEST,SCORE" for each move.
std::string game_line(const PracticeGame& game);
std::optional<PracticeGame> parse_game_line(std::string_view line);

}  // namespace ply::gomoku
