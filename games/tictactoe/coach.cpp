#include "games/tictactoe/coach.hpp"

#include <algorithm>

#include "games/tictactoe/judge.hpp"

namespace ply::tictactoe {
namespace {

constexpr int estimate_scale = 500;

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
  const auto likely = search(Evaluator::selective(rules_), budget.left());
  return Assessment<Move>::estimate(likely.best.front(), likely.score, estimate_scale);
}

/// Of moves that are equal against best play, the one that does most against any other.
Move Coach::most_promising(const State& state, Seat seat, const std::vector<Move>& equals) const {
  return std::ranges::max(equals, {}, [&](Move move) {
    int promise = 0;
    for (const Squares line : rules_.grid().lines_through(move.square)) {
      const int own = (line & state.marks[seat]).size();
      const int theirs = (line & state.marks[opponent(seat)]).size();
      if (theirs == 0) promise += 2 + 3 * own * own;
      if (own == 0) promise += 2 * theirs * theirs;
    }
    return promise;
  });
}

}  // namespace ply::tictactoe
