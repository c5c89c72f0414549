#include "games/four-in-a-row/coach.hpp"

#include "games/four-in-a-row/bot/book.hpp"
#include "games/four-in-a-row/bot/claimeven.hpp"
#include "games/four-in-a-row/bot/evaluator.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int estimate_scale = 120;
/// The estimate gets the nodes divided by this number, and the solver gets the rest.
constexpr int estimate_share = 16;

template <class Bits>
AlphaBetaResult<Move> estimated(const Rules& rules, const State& state, Budget& budget) {
  constexpr Handicap no_noise{.depth = 10, .knows_parity = true};
  const Evaluator<Bits> evaluator(rules, no_noise, 0);
  return AlphaBeta(rules, evaluator, budget).best_moves(state, no_noise.depth);
}

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat /*seat*/, Budget& budget) {
  const auto known = Book::covers(rules_) ? Book::shipped().find(state) : std::nullopt;
  if (known && known->meets(ProofGoal::outcome)) return proven(state, *known);

  const AlphaBetaResult<Move> estimated_best =
      budget.with_part(budget.left() / estimate_share, [&](Budget& part) {
        return Bitboard<NarrowBits>::fits(rules_) ? estimated<NarrowBits>(rules_, state, part)
                                                  : estimated<WideBits>(rules_, state, part);
      });
  const Proof outcome =
      solver_.prove(state, ProofGoal::outcome, budget, estimated_best.best.front());
  if (outcome.meets(ProofGoal::outcome)) {
    const Proof exact = solver_.prove(state, ProofGoal::score, budget, outcome.move);
    return proven(state, exact.is_exact() ? exact : outcome);
  }
  // An unfinished proof still counts where it has found a move that cannot lose.
  if (outcome.at_least < 0) {
    return Assessment<Move>::estimate(estimated_best.best.front(), estimated_best.score,
                                      estimate_scale);
  }
  return Assessment<Move>::estimate(outcome.move, std::max(estimated_best.score, 0),
                                    estimate_scale);
}

Assessment<Move> Coach::proven(const State& state, const Proof& proof) const {
  const int empty = rules_.width() * rules_.height() - state.taken().size();
  Score score = 0;
  if (proof.is_won()) score = win_in(2 * (win_score(empty) - proof.at_least) + 1);
  if (proof.is_lost()) score = loss_in(2 * (win_score(empty - 1) + proof.at_most) + 2);
  return Assessment<Move>::proof(proof.move, score);
}

}  // namespace ply::four_in_a_row
