#include "games/ultimate/coach.hpp"

#include <algorithm>

#include "games/ultimate/bot/best_first.hpp"

namespace ply::ultimate {

/// The score is how far the network's expected share of the points is above a half, in thousandths.
Assessment<Move> Coach::best(const State& state, Seat /*seat*/, Budget& budget) const {
  constexpr Score max_score = 490;
  constexpr int estimate_scale = 310;
  Random random(1);
  BestFirst search(rules_);
  search.advance(state);
  search.search(budget);
  const BestFirst::Node& best = search.best(random);
  if (search.is_proven()) return Assessment<Move>::proof(best.move, best.score);
  const Score score =
      std::clamp(best.score * even_outlook / certain_estimate, -max_score, max_score);
  return Assessment<Move>::estimate(best.move, score, estimate_scale);
}

}  // namespace ply::ultimate
