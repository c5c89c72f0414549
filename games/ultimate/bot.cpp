#include "games/ultimate/bot.hpp"

#include <array>
#include <vector>

#include "engine/search/monte_carlo.hpp"
#include "games/ultimate/bot/playout.hpp"

namespace ply::ultimate {
namespace {

constexpr std::array<Level, Bot::top_level> all_levels{{{"beginner", 6},
                                                        {"easy", 42},
                                                        {"medium", 150},
                                                        {"hard", 800},
                                                        {"expert", 5'000},
                                                        {"master", 150'000}}};

/// Both in percent.
struct Mistakes {
  int blur = 0;   ///< How far the merit of a move may be misjudged.
  int greed = 0;  ///< How often a small board that is on offer is taken, whatever follows.
};

/// For each level that searches by playouts.
constexpr std::array<Mistakes, 5> mistakes{{{90, 50}, {60, 40}, {40, 20}, {20, 5}, {0, 0}}};

std::vector<Move> moves_that_win_a_board(const State& state) {
  std::vector<Move> moves;
  for (const auto board : places_of(state.playable)) {
    for (const auto cell : places_of(state.winning_cells(board))) moves.push_back({board, cell});
  }
  return moves;
}

}  // namespace

std::span<const Level> Bot::levels(const Rules& /*rules*/) {
  return all_levels;
}

Move Bot::choose(const State& state, Seat /*seat*/, int level, Budget& budget, Random& random) {
  if (level <= std::ssize(mistakes)) return by_playouts(state, level, budget, random);
  kept_.advance(state);
  if (kept_.moves().size() > 1) kept_.search(budget);
  return kept_.best(random).move;
}

Move Bot::by_playouts(const State& state, int level, Budget& budget, Random& random) const {
  MonteCarlo search(rules_, Playout(rules_));
  search.restart(state);
  search.search(budget, random);
  const auto [blur, greed] = mistakes[level - 1];
  const std::vector<Move> grabs = moves_that_win_a_board(state);
  if (!search.proof() && !grabs.empty() && random.percent(greed)) return random.pick(grabs);
  return search.best(random, blur);
}

}  // namespace ply::ultimate
