#include "games/chess/coach.hpp"

#include "games/chess/bot.hpp"

namespace ply::chess {
namespace {

constexpr int centipawn_scale = 450;

}  // namespace

Coach::Coach(const Rules& rules) : rules_(rules), table_(Bot::usual_table_bytes) {}

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) {
  Variation completed;
  const auto goes_on = [&](std::span<const Variation> best) {
    completed = best.front();
    return !is_forced(completed.score) || completed.depth <= plies_to_end(completed.score) + 2;
  };
  table_.prepare(budget.left());
  Variation found =
      Search(state.position, state.earlier, table_, memory_, budget, {.goes_on = goes_on}).best();
  // A search that was cut short has only shown that its first move loses.
  if (found.score < -max_estimate && completed.depth > 0) found = completed;
  const bool is_searched = found.score > max_estimate || completed.depth > 0;
  if (!is_searched) found = {{found.moves.front()}, memory_.evaluate(state.position)};

  std::vector<Move> legal;
  rules_.moves(state, seat, legal);
  if (legal.back().claims && found.score <= 0) {
    return Assessment<Move>::estimate(legal.back(), 0, centipawn_scale);
  }
  auto assessment = is_forced(found.score)
                        ? Assessment<Move>::proof({}, found.score)
                        : Assessment<Move>::estimate({}, found.score, centipawn_scale);
  assessment.line.clear();
  for (const BoardMove move : found.moves) assessment.line.push_back({move});
  return assessment;
}

}  // namespace ply::chess
