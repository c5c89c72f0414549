#include "games/gomoku/coach.hpp"

#include "games/gomoku/bot/glance.hpp"
#include "games/gomoku/bot/opening.hpp"
#include "games/gomoku/bot/threat_search.hpp"

namespace ply::gomoku {
namespace {

constexpr int estimate_scale = 700;
constexpr std::size_t coach_table_bytes = std::size_t{16} << 20U;
/// Each search for a proof gets one part in so many of the nodes.
constexpr int proof_share = 12;

template <class Proving>
auto proof_by(Board& board, Budget& budget, Proving proving) {
  return budget.with_part(budget.left() / proof_share, [&](Budget& part) {
    ThreatSearch search(board, part);
    return (search.*proving)();
  });
}

}  // namespace

Coach::Coach(const Rules& rules)
    : rules_(rules),
      knowledge_(rules.variant(), Weights::shipped()),
      table_(Table::entries_in(coach_table_bytes)) {}

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) {
  const Appraiser appraise = [&](const State& position, Budget& part) {
    return searched(position, part).score;
  };
  Random random(1);
  const auto opening = budget.with_part(budget.left() / 2, [&](Budget& part) {
    return opening_move(rules_, state, appraise, part, random);
  });
  if (!opening) return best_stone(state, budget);

  State next = state;
  Events<Event> unheard;
  rules_.apply(next, seat, *opening, unheard);
  // Until the colours are settled, neither seat is ahead.
  const Score to_next = next.stage == Stage::play ? appraise(next, budget) : 0;
  const bool is_next = next.seat_of(next.next_colour) == seat;
  return Assessment<Move>::estimate(*opening, is_next ? to_next : -to_next, estimate_scale);
}

Assessment<Move> Coach::best_stone(const State& state, Budget& budget) {
  const std::vector<Point> legal = rules_.legal_points(state);
  if (legal.empty()) return Assessment<Move>::estimate({Move::Kind::pass}, 0, estimate_scale);
  Board board(knowledge_, state);
  auto win = sure_win(board);
  if (!win) win = proof_by(board, budget, &ThreatSearch::win_by_fours);
  if (!win) win = proof_by(board, budget, &ThreatSearch::win_by_threats);
  if (win) return Assessment<Move>::proof(Move::stone_on(win->point), win->score);

  // After one pass, a second would draw.
  const auto loss =
      state.passes_in_a_row > 0 ? std::nullopt : proof_by(board, budget, &ThreatSearch::loss);
  const Verdict found = searched(state, budget);
  Random random(1);
  const Move move =
      Move::stone_on(found.point != no_point ? found.point : at_a_glance(board, legal, {}, random));
  return loss ? Assessment<Move>::proof(move, *loss)
              : Assessment<Move>::estimate(move, found.score, estimate_scale);
}

Verdict Coach::searched(const State& state, Budget& budget) {
  Board board(knowledge_, state);
  const Verdict verdict = Search(board, table_, budget, {}, 0).best();
  return verdict.point != no_point ? verdict : Verdict{no_point, board.estimate()};
}

}  // namespace ply::gomoku
