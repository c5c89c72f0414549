#include "games/ultimate/coach.hpp"

#include <algorithm>

#include "games/ultimate/bot.hpp"

namespace ply::ultimate {

/// The score is how far the share of playouts that were won is above a half, in thousandths.
Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) const {
  constexpr std::uint32_t telling_visits = 200;
  constexpr Score furthest = 490;
  Random random(1);
  Bot::Search search(rules_, Playout(rules_));
  search.restart(state);
  search.search(budget, random);
  const Move move = search.best(random);
  if (const auto proof = search.proof()) return Assessment<Move>::proof(move, *proof);

  const auto node = *std::ranges::find(search.moves(), move, &Bot::Search::Node::move);
  Score score = 0;
  if (node.visits < telling_visits && !node.is_proven && !budget.exhausted()) {
    // The search stops as soon as only one move is left, and then knows little of it.
    State next = state;
    next.play(move);
    score = -best(next, opponent(seat), budget).score;
  } else if (!node.is_proven) {
    score = static_cast<Score>(std::int64_t{even_outlook} * (node.half_points + 1) /
                               (node.visits + 1)) -
            even_outlook;
  }
  score = std::clamp(score, -furthest, furthest);
  return {{move}, score, even_outlook + score};
}

}  // namespace ply::ultimate
