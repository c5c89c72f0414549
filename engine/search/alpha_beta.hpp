#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/search/transposition_table.hpp"

namespace ply {

/// The evaluation of a position without any search, for the side to move.
struct StaticEvaluation {
  std::uint64_t key = 0;  ///< Positions with the same key must have the same score.
  Score estimate = 0;
  Score at_least = loss_in(1);  ///< A proven lower bound.
  Score at_most = win_in(1);    ///< A proven upper bound.
};

/// What alpha-beta needs from a game. `order` sorts the legal moves with the best first, and may
/// drop some as long as one is left. Neither function is called for a finished game.
template <class Evaluator, class Rules>
concept AlphaBetaEvaluator = requires(const Evaluator evaluator, const typename Rules::State state,
                                      std::vector<typename Rules::Move> moves) {
  { evaluator.evaluate(state) } -> std::same_as<StaticEvaluation>;
  evaluator.order(state, moves);
};

template <class Move>
struct AlphaBetaResult {
  std::vector<Move> best{};  ///< Every move that reaches `score`; never empty.
  Score score = 0;
  int depth = 0;
  bool is_final = false;  ///< True if a deeper search would give the same result.
};

/// Iterative deepening negamax with a transposition table, for two seats and no chance. A seat may
/// move several times in a row.
template <Game Rules, AlphaBetaEvaluator<Rules> Evaluator>
class AlphaBeta {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  static constexpr int max_depth = 128;

  AlphaBeta(const Rules& rules, const Evaluator& evaluator, Budget& budget,
            std::size_t table_entries = std::size_t{1} << 20U)
      : rules_(rules),
        evaluator_(evaluator),
        budget_(budget),
        table_(table_entries),
        moves_(max_depth) {}

  /// Finds the score of `root`, which must not be over, and every move that reaches it.
  AlphaBetaResult<Move> best_moves(const State& root, int depth_limit = max_depth) {
    return deepen(root, depth_limit, /*margin=*/1);
  }

  /// Finds the score of `root` and one move that reaches it, which is faster than finding all.
  AlphaBetaResult<Move> solve(const State& root) { return deepen(root, max_depth, /*margin=*/0); }

 private:
  using Table = TranspositionTable<Move>;
  using Bound = typename Table::Bound;

  /// The depth of an entry whose score depends on no estimate, and so is valid at any depth.
  static constexpr std::uint8_t any_depth = 255;

  Seat mover(const State& state) const { return rules_.turn(state).must.first(); }

  AlphaBetaResult<Move> deepen(const State& root, int depth_limit, Score margin) {
    std::vector<Move> moves;
    rules_.moves(root, mover(root), moves);
    evaluator_.order(root, moves);

    AlphaBetaResult<Move> found{.best = {moves.front()}};
    for (int depth = 1; depth <= depth_limit && !found.is_final; ++depth) {
      AlphaBetaResult<Move> deeper = search_root(root, moves, depth, margin);
      if (budget_.exhausted()) break;
      found = std::move(deeper);
      move_to_front(moves, found.best.front());
    }
    return found;
  }

  /// With a `margin` of 1 the window stays just below the best score, so ties are exact.
  AlphaBetaResult<Move> search_root(const State& root, const std::vector<Move>& moves, int depth,
                                    Score margin) {
    const std::int64_t estimates_before = estimates_;
    AlphaBetaResult<Move> found{.score = -infinite_score, .depth = depth};
    for (const Move& move : moves) {
      const Score score = try_move(root, move, depth, 0, found.score - margin, infinite_score);
      if (score > found.score) {
        found.score = score;
        found.best = {move};
      } else if (score == found.score && margin > 0) {
        found.best.push_back(move);
      }
    }
    // A forced result beyond the horizon may still hide a shorter one.
    const bool is_shortest = is_forced(found.score) && plies_to_end(found.score) <= depth;
    found.is_final = is_shortest || estimates_ == estimates_before;
    return found;
  }

  /// The score of `move` for the seat that makes it.
  Score try_move(const State& state, const Move& move, int depth, int ply, Score alpha,
                 Score beta) {
    const Seat seat = mover(state);
    State next = state;
    Events<typename Rules::Event> no_events;
    rules_.apply(next, seat, move, no_events);

    const Turn turn = rules_.turn(next);
    if (turn.is_over()) {
      const Result result = rules_.result(next);
      if (result.ranks[0] == result.ranks[1]) return 0;
      return result.ranks[seat] == 1 ? win_in(ply + 1) : loss_in(ply + 1);
    }
    if (turn.must.contains(seat)) return search(next, depth - 1, ply + 1, alpha, beta);
    return -search(next, depth - 1, ply + 1, -beta, -alpha);
  }

  /// A fail-soft search. Its result is meaningless once the budget has run out.
  Score search(const State& state, int depth, int ply, Score alpha, Score beta) {
    if (!budget_.spend()) return 0;

    const StaticEvaluation evaluation = evaluator_.evaluate(state);
    const Score at_least = delayed(evaluation.at_least, ply);
    const Score at_most = delayed(evaluation.at_most, ply);
    if (at_least >= beta || at_least == at_most) return at_least;
    if (at_most <= alpha) return at_most;
    if (depth == 0) {
      ++estimates_;
      return std::clamp(evaluation.estimate, at_least, at_most);
    }

    const auto* entry = table_.find(evaluation.key);
    if (entry != nullptr && entry->depth >= depth) {
      const Score score = delayed(entry->score, ply);
      if (entry->gives_cutoff(alpha, beta, score)) {
        if (entry->depth != any_depth) ++estimates_;
        return score;
      }
    }

    std::vector<Move>& moves = moves_[ply];
    moves.clear();
    rules_.moves(state, mover(state), moves);
    evaluator_.order(state, moves);
    if (entry != nullptr) move_to_front(moves, entry->best);

    const Score score = search_moves(state, evaluation.key, depth, ply, std::max(alpha, at_least),
                                     std::min(beta, at_most));
    return std::clamp(score, at_least, at_most);
  }

  Score search_moves(const State& state, std::uint64_t key, int depth, int ply, Score alpha,
                     Score beta) {
    const std::int64_t estimates_before = estimates_;
    Score best = -infinite_score;
    Move best_move{};
    for (const Move& move : moves_[ply]) {
      const std::int64_t estimates_before_move = estimates_;
      const Score score = try_move(state, move, depth, ply, std::max(alpha, best), beta);
      if (budget_.exhausted()) return 0;
      if (score <= best) continue;
      best = score;
      best_move = move;
      if (best < beta) continue;
      // A cutoff depends on this move alone, so the estimates below earlier moves do not count.
      estimates_ -= estimates_before_move - estimates_before;
      break;
    }

    Bound bound = Bound::exact;
    if (best <= alpha) bound = Bound::at_most;
    if (best >= beta) bound = Bound::at_least;
    const int valid_depth = estimates_ == estimates_before ? any_depth : depth;
    table_.store({key, static_cast<std::int16_t>(delayed(best, -ply)),
                  static_cast<std::uint8_t>(valid_depth), bound, best_move});
    return best;
  }

  static void move_to_front(std::vector<Move>& moves, const Move& move) {
    const auto place = std::ranges::find(moves, move);
    if (place != moves.end()) std::rotate(moves.begin(), place, place + 1);
  }

  const Rules& rules_;
  const Evaluator& evaluator_;
  Budget& budget_;
  Table table_;
  std::vector<std::vector<Move>> moves_;  ///< One list per ply, so that search allocates little.
  std::int64_t estimates_ = 0;            ///< Counts the scores that depended on an estimate.
};

}  // namespace ply
