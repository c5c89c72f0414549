#include "games/tictactoe/coach.hpp"

#include <algorithm>

#include "games/tictactoe/evaluator.hpp"

namespace ply::tictactoe {
namespace {

constexpr int estimate_scale = 3'000;

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) const {
  const auto search = [&](const Evaluator& evaluator, std::int64_t nodes) {
    return budget.with_part(
        nodes, [&](Budget& part) { return AlphaBeta(rules_, evaluator, part).best_moves(state); });
  };
  const auto exact = search(Evaluator::exact(rules_), budget.left() / 2);
  if (exact.is_final || is_forced(exact.score)) {
    return Assessment<Move>::proof(most_promising(state, seat, exact.best), exact.score);
  }
  const auto estimated = search(Evaluator::selective(rules_), budget.left());
  return Assessment<Move>::estimate(estimated.best.front(), estimated.score, estimate_scale);
}

/// Among moves that tie against best play, picks the one that does most against weaker play.
Move Coach::most_promising(const State& state, Seat seat, const std::vector<Move>& tied) const {
  return std::ranges::max(tied, {}, [&](Move move) {
    int rating = 0;
    for (const Squares line : rules_.grid().lines_through(move.square)) {
      const int own = (line & state.marks[seat]).size();
      const int theirs = (line & state.marks[opponent(seat)]).size();
      if (theirs == 0) rating += 2 + 3 * own * own;
      if (own == 0) rating += 2 * theirs * theirs;
    }
    return rating;
  });
}

}  // namespace ply::tictactoe
