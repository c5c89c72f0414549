#include "games/four-in-a-row/coach.hpp"

#include "games/four-in-a-row/bot/book.hpp"
#include "games/four-in-a-row/bot/claimeven.hpp"
#include "games/four-in-a-row/bot/evaluator.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int estimate_scale = 210;
/// The estimate gets the nodes divided by this number, and the solver gets the rest.
constexpr int estimate_share = 16;
constexpr std::int64_t max_estimate_nodes = 60'000;
/// A search for the result alone spends this many further nodes on how soon it comes.
constexpr std::int64_t distance_nodes = 100'000;
/// The solver finishes a position of a larger board in seconds once so few squares are empty.
constexpr int solvable_squares = 30;

template <class Bits>
AlphaBetaResult<Move> estimated(const Rules& rules, const State& state, Budget& budget) {
  constexpr Handicap no_noise{.depth = 10, .knows_parity = true};
  const Evaluator<Bits> evaluator(rules, no_noise, 0);
  return AlphaBeta(rules, evaluator, budget).best_moves(state, no_noise.depth);
}

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat /*seat*/, Budget& budget, SearchGoal goal) {
  std::optional<Proof> known;
  if (Book::covers(rules_)) known = Book::scores().find(state);
  if (Book::covers(rules_) && !known) known = Book::shipped().find(state);
  const auto with_distance = [&](const Proof& outcome) {
    if (outcome.is_exact()) return proven(state, outcome);
    const Proof exact = budget.with_part(
        goal == SearchGoal::score ? budget.left() : distance_nodes,
        [&](Budget& part) { return solver_.prove(state, ProofGoal::score, part, outcome.move); });
    return proven(state, exact.is_exact() || (outcome.is_won() && exact.at_least > outcome.at_least)
                             ? exact
                             : outcome);
  };
  if (known && known->meets(ProofGoal::outcome)) return with_distance(*known);

  const AlphaBetaResult<Move> estimated_best = budget.with_part(
      std::min(budget.left() / estimate_share, max_estimate_nodes), [&](Budget& part) {
        return Bitboard<NarrowBits>::fits(rules_) ? estimated<NarrowBits>(rules_, state, part)
                                                  : estimated<WideBits>(rules_, state, part);
      });
  const Proof outcome =
      solver_.prove(state, ProofGoal::outcome, budget, estimated_best.best.front());
  if (outcome.meets(ProofGoal::outcome)) return with_distance(outcome);
  // An unfinished proof still counts where it has found a move that cannot lose.
  if (outcome.at_least < 0) {
    return Assessment<Move>::estimate(estimated_best.best.front(), estimated_best.score,
                                      estimate_scale);
  }
  return Assessment<Move>::estimate(outcome.move, std::max(estimated_best.score, 0),
                                    estimate_scale);
}

bool Coach::can_solve(const State& state) const {
  const int empty = rules_.width() * rules_.height() - state.taken().size();
  return (Book::covers(rules_) && !rules_.has_odds()) || empty <= solvable_squares;
}

Assessment<Move> Coach::proven(const State& state, const Proof& proof) const {
  const int empty = rules_.width() * rules_.height() - state.taken().size();
  Score score = 0;
  if (proof.is_won()) score = win_in(2 * (win_score(empty) - proof.at_least) + 1);
  if (proof.is_lost()) score = loss_in(2 * (win_score(empty - 1) + proof.at_most) + 2);
  auto assessment = Assessment<Move>::proof(proof.move, score);
  assessment.is_bound = !proof.is_exact();
  return assessment;
}

}  // namespace ply::four_in_a_row
