#include "games/ludo/bot.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace ply::ludo {
namespace {

constexpr int gentle = 1;
constexpr int careful = 2;

/// The rolls that the top level looks through: one for each rival at a full table.
constexpr int sharp_depth = 3;

}  // namespace

std::span<const Level> Bot::levels(const Rules& /*rules*/) {
  static constexpr std::array<Level, 3> levels{
      {{"gentle", 0}, {"careful", max_tokens}, {"sharp", 40'000}}};
  return levels;
}

Move Bot::choose(const State& state, Seat seat, int level, Budget& budget, Random& random) const {
  if (state.phase == Phase::roll) return Move::roll();
  if (level == gentle) return gentle_move(state, seat);
  // Following only the likeliest reply to each roll buys a deeper look for the same work.
  Expectimax search(rules_, level == careful ? plain_ : learned_, budget, /*breadth=*/1);
  return random.pick(search.best_moves(state, seat, level == careful ? 0 : sharp_depth));
}

Move Bot::gentle_move(const State& state, Seat seat) const {
  std::vector<Move> moves;
  rules_.moves(state, seat, moves);
  // The yard is the rearmost place of all, so entering comes next after capturing.
  return std::ranges::min(moves, {}, [&](const Move& move) {
    const Step from = state.tokens[seat][rules_.token_of(state, move)];
    return std::pair(rules_.victims_at(state, rules_.destination(from, state.die)).empty(), from);
  });
}

}  // namespace ply::ludo
