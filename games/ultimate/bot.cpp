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

/// A level's mistakes, both in per cent.
struct Mistakes {
  int noise = 0;  ///< The most by which a move's visit count is lowered at random.
  int greed = 0;  ///< How often it wins a small board whatever follows.
};

/// One for each level that searches by playouts.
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
  top_search_.advance(state);
  if (top_search_.moves().size() > 1) top_search_.search(budget);
  return top_search_.best(random).move;
}

Expected<void> Bot::load_weights(std::string_view text) {
  auto network = Net::parse(text);
  if (!network) return fail("bad_weights", {{"game", Rules::info().id}});
  loaded_network_ = std::make_unique<const Net>(std::move(*network));
  top_search_.set_network(*loaded_network_);
  return {};
}

Move Bot::by_playouts(const State& state, int level, Budget& budget, Random& random) const {
  MonteCarlo search(rules_, Playout(rules_));
  search.restart(state);
  search.search(budget, random);
  const auto [noise, greed] = mistakes[level - 1];
  const std::vector<Move> board_wins = moves_that_win_a_board(state);
  if (!search.proof() && !board_wins.empty() && random.percent(greed))
    return random.pick(board_wins);
  return search.best(random, noise);
}

}  // namespace ply::ultimate
