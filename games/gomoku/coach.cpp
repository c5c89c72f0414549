#include "games/gomoku/coach.hpp"

#include "games/gomoku/bot/greedy.hpp"
#include "games/gomoku/bot/opening.hpp"
#include "games/gomoku/bot/threat_space_search.hpp"

namespace ply::gomoku {
namespace {

constexpr int estimate_scale = 320;
constexpr std::size_t coach_table_bytes = std::size_t{16} << 20U;
/// Each search for a proof gets the remaining nodes divided by this.
constexpr int proof_divisor = 12;

template <class Proving>
auto proof_by(Board& board, Budget& budget, Proving proving) {
  return budget.with_part(budget.left() / proof_divisor, [&](Budget& part) {
    ThreatSpaceSearch search(board, part);
    return (search.*proving)();
  });
}

}  // namespace

Coach::Coach(const Rules& rules)
    : rules_(rules),
      tables_(rules.variant(), Weights::built_in()),
      table_(SearchTable::entries_in(coach_table_bytes)) {}

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) {
  const Evaluator evaluate = [&](const State& position, Budget& part) {
    return search_best(position, part).score;
  };
  Random random(1);
  const auto opening = budget.with_part(budget.left() / 2, [&](Budget& part) {
    return opening_move(rules_, state, evaluate, part, random);
  });
  if (!opening) return best_stone(state, budget);

  State next = state;
  Events<Event> no_events;
  rules_.apply(next, seat, *opening, no_events);
  // Until the colours are settled, neither seat is ahead.
  const Score to_next = next.stage == Stage::play ? evaluate(next, budget) : 0;
  const bool is_next = next.seat_of(next.next_colour) == seat;
  return Assessment<Move>::estimate(*opening, is_next ? to_next : -to_next, estimate_scale);
}

Assessment<Move> Coach::best_stone(const State& state, Budget& budget) {
  const std::vector<Point> legal = rules_.legal_points(state);
  if (legal.empty()) return Assessment<Move>::estimate({Move::Kind::pass}, 0, estimate_scale);
  Board board(tables_, state);
  auto win = immediate_win(board);
  if (!win) win = proof_by(board, budget, &ThreatSpaceSearch::find_vcf);
  if (!win) win = proof_by(board, budget, &ThreatSpaceSearch::find_vct);
  if (win) return Assessment<Move>::proof(Move::stone_on(win->point), win->score);

  // After one pass, a second would draw.
  const auto loss =
      state.passes_in_a_row > 0 ? std::nullopt : proof_by(board, budget, &ThreatSpaceSearch::loss);
  const ScoredPoint found = search_best(state, budget);
  Random random(1);
  const Move move =
      Move::stone_on(found.point != no_point ? found.point : greedy_move(board, legal, {}, random));
  return loss ? Assessment<Move>::proof(move, *loss)
              : Assessment<Move>::estimate(move, found.score, estimate_scale);
}

ScoredPoint Coach::search_best(const State& state, Budget& budget) {
  Board board(tables_, state);
  const ScoredPoint best = Search(board, table_, budget, {}, 0).best();
  return best.point != no_point ? best : ScoredPoint{no_point, board.estimate()};
}

}  // namespace ply::gomoku
