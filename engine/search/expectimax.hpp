#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/search/budget.hpp"

namespace ply {

/// The value of a position to each seat, in units that the game chooses. The values are integers,
/// so that every platform rounds alike.
using SeatValues = std::array<std::int64_t, max_seats>;

/// What expectimax needs from a game. `evaluate` is called for finished games too.
template <class Evaluator, class Rules>
concept ExpectimaxEvaluator =
    requires(const Evaluator evaluator, const typename Rules::State state) {
      { evaluator.evaluate(state) } -> std::same_as<SeatValues>;
    };

/// Expectimax for any number of seats: the outcomes of chance are averaged by their weights, and
/// each seat chooses the move that is best for itself. Depth counts turns of chance, so depth 0
/// evaluates the positions just before chance next acts.
template <ChanceGame Rules, ExpectimaxEvaluator<Rules> Evaluator>
class Expectimax {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  static constexpr std::size_t every_move = std::numeric_limits<std::size_t>::max();

  /// Below the root, only the `breadth` moves with the best static evaluation are searched.
  Expectimax(const Rules& rules, const Evaluator& evaluator, Budget& budget,
             std::size_t breadth = every_move)
      : rules_(rules), evaluator_(evaluator), budget_(budget), breadth_(breadth) {}

  /// The moves that tie for best in the deepest search that the budget allowed. Never empty.
  std::vector<Move> best_moves(const State& root, Seat seat, int depth_limit) {
    std::vector<Move> moves;
    rules_.moves(root, seat, moves);
    std::vector<Move> best = moves;
    for (int depth = 0; depth <= depth_limit && moves.size() > 1; ++depth) {
      std::vector<Move> deeper = best_at_depth(root, seat, moves, depth);
      if (budget_.exhausted()) break;
      best = std::move(deeper);
    }
    return best;
  }

  /// The result is meaningless once the budget has run out.
  SeatValues value(const State& state, int depth) {
    const Turn turn = rules_.turn(state);
    if (turn.is_over() || (turn.is_chance() && depth == 0)) return evaluate(state);
    if (budget_.exhausted()) return {};
    return turn.is_chance() ? average(state, depth) : maximise(state, turn.must.first(), depth);
  }

 private:
  SeatValues evaluate(const State& state) {
    return budget_.spend() ? evaluator_.evaluate(state) : SeatValues{};
  }

  State after(State state, Actor actor, const Move& move) const {
    Events<typename Rules::Event> no_events;
    rules_.apply(state, actor, move, no_events);
    return state;
  }

  std::vector<Move> best_at_depth(const State& root, Seat seat, const std::vector<Move>& moves,
                                  int depth) {
    std::vector<Move> best;
    std::int64_t highest = std::numeric_limits<std::int64_t>::min();
    for (const Move& move : moves) {
      const std::int64_t gain = value(after(root, seat, move), depth)[seat];
      if (gain > highest) best.clear();
      highest = std::max(highest, gain);
      if (gain == highest) best.push_back(move);
    }
    return best;
  }

  SeatValues average(const State& state, int depth) {
    const std::size_t first = outcomes_.size();
    rules_.outcomes(state, outcomes_);
    SeatValues sum{};
    std::int64_t total_weight = 0;
    for (std::size_t index = first; index < outcomes_.size(); ++index) {
      const auto [move, weight] = outcomes_[index];
      const SeatValues values = value(after(state, chance_actor, move), depth - 1);
      for (Seat seat = 0; seat < max_seats; ++seat) sum[seat] += weight * values[seat];
      total_weight += weight;
    }
    outcomes_.resize(first);
    for (std::int64_t& share : sum) share /= total_weight;
    return sum;
  }

  SeatValues maximise(const State& state, Seat seat, int depth) {
    const std::size_t first = moves_.size();
    rules_.moves(state, seat, moves_);
    if (depth > 0 && moves_.size() - first > breadth_) keep_best_moves(state, seat, first);

    SeatValues best{};
    best[seat] = std::numeric_limits<std::int64_t>::min();
    for (std::size_t index = first; index < moves_.size(); ++index) {
      const SeatValues values = value(after(state, seat, moves_[index]), depth);
      if (values[seat] > best[seat]) best = values;
    }
    moves_.resize(first);
    return best;
  }

  /// Keeps the `breadth_` best of the moves from index `first` on, by static evaluation.
  void keep_best_moves(const State& state, Seat seat, std::size_t first) {
    static_values_.clear();
    for (std::size_t index = first; index < moves_.size(); ++index)
      static_values_.push_back(evaluate(after(state, seat, moves_[index]))[seat]);
    // A selection sort, because it breaks ties alike in every standard library.
    for (std::size_t place = 0; place < breadth_; ++place) {
      const auto best = std::ranges::max_element(std::span(static_values_).subspan(place));
      std::swap(moves_[first + place], moves_[first + (&*best - static_values_.data())]);
      std::swap(static_values_[place], *best);
    }
    moves_.resize(first + breadth_);
  }

  const Rules& rules_;
  const Evaluator& evaluator_;
  Budget& budget_;
  std::size_t breadth_;
  // These are stacks: each node pushes its entries and pops them again, so that it need not
  // allocate.
  std::vector<Move> moves_;
  std::vector<Outcome<Move>> outcomes_;
  std::vector<std::int64_t> static_values_;
};

}  // namespace ply
