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

/// The worth of a position to each seat, in units of the game's choosing. Integers, so that every
/// platform rounds alike.
using Worths = std::array<std::int64_t, max_seats>;

/// A game's knowledge, as expectimax needs it. It is asked about finished games too.
template <class Evaluator, class Rules>
concept EvaluatorOf = requires(const Evaluator evaluator, const typename Rules::State state) {
  { evaluator.evaluate(state) } -> std::same_as<Worths>;
};

/// Expectimax for any number of seats: chance is averaged by its weights, and each seat takes what
/// is best for itself. Depth counts the turns of chance that are looked through, so depth 0 looks
/// only at what the moves at hand lead to.
template <ChanceGame Rules, EvaluatorOf<Rules> Evaluator>
class Expectimax {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  static constexpr std::size_t every_move = std::numeric_limits<std::size_t>::max();

  /// Below the root, only the `breadth` moves that look best at once are followed further.
  Expectimax(const Rules& rules, const Evaluator& evaluator, Budget& budget,
             std::size_t breadth = every_move)
      : rules_(rules), evaluator_(evaluator), budget_(budget), breadth_(breadth) {}

  /// The equally best moves of the deepest search that the budget allowed. Never empty.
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

  /// What it returns after the budget has run out is meaningless.
  Worths worth(const State& state, int depth) {
    const Turn turn = rules_.turn(state);
    if (turn.is_over() || (turn.is_chance() && depth == 0)) return evaluate(state);
    if (budget_.exhausted()) return {};
    return turn.is_chance() ? average(state, depth) : maximise(state, turn.must.first(), depth);
  }

 private:
  Worths evaluate(const State& state) {
    return budget_.spend() ? evaluator_.evaluate(state) : Worths{};
  }

  State after(State state, Actor actor, const Move& move) const {
    Events<typename Rules::Event> unheard;
    rules_.apply(state, actor, move, unheard);
    return state;
  }

  std::vector<Move> best_at_depth(const State& root, Seat seat, const std::vector<Move>& moves,
                                  int depth) {
    std::vector<Move> best;
    std::int64_t most = std::numeric_limits<std::int64_t>::min();
    for (const Move& move : moves) {
      const std::int64_t gain = worth(after(root, seat, move), depth)[seat];
      if (gain > most) best.clear();
      most = std::max(most, gain);
      if (gain == most) best.push_back(move);
    }
    return best;
  }

  Worths average(const State& state, int depth) {
    const std::size_t first = outcomes_.size();
    rules_.outcomes(state, outcomes_);
    Worths sum{};
    std::int64_t total_weight = 0;
    for (std::size_t index = first; index < outcomes_.size(); ++index) {
      const auto [move, weight] = outcomes_[index];
      const Worths worths = worth(after(state, chance_actor, move), depth - 1);
      for (Seat seat = 0; seat < max_seats; ++seat) sum[seat] += weight * worths[seat];
      total_weight += weight;
    }
    outcomes_.resize(first);
    for (std::int64_t& share : sum) share /= total_weight;
    return sum;
  }

  Worths maximise(const State& state, Seat seat, int depth) {
    const std::size_t first = moves_.size();
    rules_.moves(state, seat, moves_);
    if (depth > 0 && moves_.size() - first > breadth_) keep_likeliest(state, seat, first);

    Worths best{};
    best[seat] = std::numeric_limits<std::int64_t>::min();
    for (std::size_t index = first; index < moves_.size(); ++index) {
      const Worths worths = worth(after(state, seat, moves_[index]), depth);
      if (worths[seat] > best[seat]) best = worths;
    }
    moves_.resize(first);
    return best;
  }

  /// Of the moves from `first` on.
  void keep_likeliest(const State& state, Seat seat, std::size_t first) {
    first_looks_.clear();
    for (std::size_t index = first; index < moves_.size(); ++index)
      first_looks_.push_back(evaluate(after(state, seat, moves_[index]))[seat]);
    // A selection sort, because it breaks ties alike in every standard library.
    for (std::size_t place = 0; place < breadth_; ++place) {
      const auto likeliest = std::ranges::max_element(std::span(first_looks_).subspan(place));
      std::swap(moves_[first + place], moves_[first + (&*likeliest - first_looks_.data())]);
      std::swap(first_looks_[place], *likeliest);
    }
    moves_.resize(first + breadth_);
  }

  const Rules& rules_;
  const Evaluator& evaluator_;
  Budget& budget_;
  std::size_t breadth_;
  // Each node puts its own on top of these and takes them off again, so that none allocates.
  std::vector<Move> moves_;
  std::vector<Outcome<Move>> outcomes_;
  std::vector<std::int64_t> first_looks_;
};

}  // namespace ply
