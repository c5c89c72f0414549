#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/search/transposition_table.hpp"

namespace ply {

/// What a game's judge sees in a position without searching, for the side to move.
struct Appraisal {
  std::uint64_t key = 0;  ///< Equal keys promise equal worth.
  Score estimate = 0;
  Score at_least = loss_in(1);  ///< Proven.
  Score at_most = win_in(1);    ///< Proven.
};

/// A game's knowledge, as alpha-beta needs it. `order` puts the legal moves best first, and may
/// drop some as long as one is left. Neither is asked about a finished game.
template <class Judge, class Rules>
concept JudgeOf = requires(const Judge judge, const typename Rules::State state,
                           std::vector<typename Rules::Move> moves) {
  { judge.appraise(state) } -> std::same_as<Appraisal>;
  judge.order(state, moves);
};

template <class Move>
struct Verdict {
  std::vector<Move> best{};  ///< Every move that reaches `score`; never empty.
  Score score = 0;
  int depth = 0;
  bool is_final = false;  ///< A deeper search with this judge would say the same.
};

/// Iterative deepening negamax with a transposition table, for two seats and no chance. A seat may
/// move several times in a row.
template <Game Rules, JudgeOf<Rules> Judge>
class AlphaBeta {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  static constexpr int max_depth = 128;

  AlphaBeta(const Rules& rules, const Judge& judge, Budget& budget,
            std::size_t table_entries = std::size_t{1} << 20U)
      : rules_(rules), judge_(judge), budget_(budget), table_(table_entries), moves_(max_depth) {}

  /// The worth of `root`, which must not be over, and all the moves that keep it.
  Verdict<Move> best_moves(const State& root, int depth_limit = max_depth) {
    return deepen(root, depth_limit, /*margin=*/1);
  }

  /// The worth of `root` and one move that keeps it, which takes less work than finding all.
  Verdict<Move> worth(const State& root) { return deepen(root, max_depth, /*margin=*/0); }

 private:
  using Table = TranspositionTable<Move>;
  using Bound = typename Table::Bound;

  /// The depth of an entry whose search met no horizon, and so holds for any depth.
  static constexpr std::uint8_t to_the_end = 255;

  Seat mover(const State& state) const { return rules_.turn(state).must.first(); }

  Verdict<Move> deepen(const State& root, int depth_limit, Score margin) {
    std::vector<Move> moves;
    rules_.moves(root, mover(root), moves);
    judge_.order(root, moves);

    Verdict<Move> verdict{.best = {moves.front()}};
    for (int depth = 1; depth <= depth_limit && !verdict.is_final; ++depth) {
      Verdict<Move> deeper = search_root(root, moves, depth, margin);
      if (budget_.exhausted()) break;
      verdict = std::move(deeper);
      move_to_front(moves, verdict.best.front());
    }
    return verdict;
  }

  /// With a `margin` of 1 the window stays just below the best score, so ties are exact.
  Verdict<Move> search_root(const State& root, const std::vector<Move>& moves, int depth,
                            Score margin) {
    const std::int64_t horizons_before = horizons_;
    Verdict<Move> verdict{.score = -infinite_score, .depth = depth};
    for (const Move& move : moves) {
      const Score score = try_move(root, move, depth, 0, verdict.score - margin, infinite_score);
      if (score > verdict.score) {
        verdict.score = score;
        verdict.best = {move};
      } else if (score == verdict.score && margin > 0) {
        verdict.best.push_back(move);
      }
    }
    // A forced result beyond the horizon may still hide a shorter one.
    const bool is_shortest = is_forced(verdict.score) && plies_to_end(verdict.score) <= depth;
    verdict.is_final = is_shortest || horizons_ == horizons_before;
    return verdict;
  }

  /// The worth of `move` to the seat that makes it.
  Score try_move(const State& state, const Move& move, int depth, int ply, Score alpha,
                 Score beta) {
    const Seat seat = mover(state);
    State next = state;
    Events<typename Rules::Event> unheard;
    rules_.apply(next, seat, move, unheard);

    const Turn turn = rules_.turn(next);
    if (turn.is_over()) {
      const Result result = rules_.result(next);
      if (result.ranks[0] == result.ranks[1]) return 0;
      return result.ranks[seat] == 1 ? win_in(ply + 1) : loss_in(ply + 1);
    }
    if (turn.must.contains(seat)) return search(next, depth - 1, ply + 1, alpha, beta);
    return -search(next, depth - 1, ply + 1, -beta, -alpha);
  }

  /// Fail-soft. What it returns after the budget has run out is meaningless.
  Score search(const State& state, int depth, int ply, Score alpha, Score beta) {
    if (!budget_.spend()) return 0;

    const Appraisal appraisal = judge_.appraise(state);
    const Score at_least = delayed(appraisal.at_least, ply);
    const Score at_most = delayed(appraisal.at_most, ply);
    if (at_least >= beta || at_least == at_most) return at_least;
    if (at_most <= alpha) return at_most;
    if (depth == 0) {
      ++horizons_;
      return std::clamp(appraisal.estimate, at_least, at_most);
    }

    const auto* known = table_.find(appraisal.key);
    if (known != nullptr && known->depth >= depth) {
      const Score score = delayed(known->score, ply);
      if (known->settles(alpha, beta, score)) {
        if (known->depth != to_the_end) ++horizons_;
        return score;
      }
    }

    std::vector<Move>& moves = moves_[ply];
    moves.clear();
    rules_.moves(state, mover(state), moves);
    judge_.order(state, moves);
    if (known != nullptr) move_to_front(moves, known->best);

    const Score score = search_moves(state, appraisal.key, depth, ply, std::max(alpha, at_least),
                                     std::min(beta, at_most));
    return std::clamp(score, at_least, at_most);
  }

  Score search_moves(const State& state, std::uint64_t key, int depth, int ply, Score alpha,
                     Score beta) {
    const std::int64_t horizons_before = horizons_;
    Score best = -infinite_score;
    Move best_move{};
    for (const Move& move : moves_[ply]) {
      const std::int64_t horizons_before_move = horizons_;
      const Score score = try_move(state, move, depth, ply, std::max(alpha, best), beta);
      if (budget_.exhausted()) return 0;
      if (score <= best) continue;
      best = score;
      best_move = move;
      if (best < beta) continue;
      // A cutoff rests on this move alone, whatever the moves before it left unseen.
      horizons_ -= horizons_before_move - horizons_before;
      break;
    }

    Bound bound = Bound::exact;
    if (best <= alpha) bound = Bound::at_most;
    if (best >= beta) bound = Bound::at_least;
    const int holds_to = horizons_ == horizons_before ? to_the_end : depth;
    table_.store({key, static_cast<std::int16_t>(delayed(best, -ply)),
                  static_cast<std::uint8_t>(holds_to), bound, best_move});
    return best;
  }

  static void move_to_front(std::vector<Move>& moves, const Move& move) {
    const auto found = std::ranges::find(moves, move);
    if (found != moves.end()) std::rotate(moves.begin(), found, found + 1);
  }

  const Rules& rules_;
  const Judge& judge_;
  Budget& budget_;
  Table table_;
  std::vector<std::vector<Move>> moves_;  ///< One list per ply, so that search allocates little.
  std::int64_t horizons_ = 0;             ///< How often a score has rested on an estimate.
};

}  // namespace ply
