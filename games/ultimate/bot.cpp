#include "games/ultimate/bot.hpp"

#include <array>
#include <utility>
#include <vector>

namespace ply::ultimate {
namespace {

constexpr std::array<Level, 6> all_levels{{{"beginner", 6},
                                           {"easy", 30},
                                           {"medium", 150},
                                           {"hard", 800},
                                           {"expert", 4'000},
                                           {"master", 40'000}}};

/// Both in percent.
struct Mistakes {
  int blur = 0;   ///< How far the merit of a move may be misjudged.
  int greed = 0;  ///< How often a small board that is on offer is taken, whatever follows.
};

/// For each level below the top.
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
  if (std::cmp_equal(level, all_levels.size())) {
    kept_.advance(state);
    kept_.search(budget, random);
    return kept_.best(random);
  }

  // A tree of its own, so that a weak level learns nothing from a strong one across the table.
  Search search(rules_, Playout(rules_));
  search.restart(state);
  search.search(budget, random);
  const auto [blur, greed] = mistakes[level - 1];
  const std::vector<Move> grabs = moves_that_win_a_board(state);
  if (!search.proof() && !grabs.empty() && random.percent(greed)) return random.pick(grabs);
  return search.best(random, blur);
}

}  // namespace ply::ultimate
