#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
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
  struct Child {
    State state;
    std::int64_t first_look = 0;
  };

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
    std::vector<Outcome<Move>> outcomes;
    rules_.outcomes(state, outcomes);
    Worths sum{};
    std::int64_t total_weight = 0;
    for (const auto& [move, weight] : outcomes) {
      const Worths worths = worth(after(state, chance_actor, move), depth - 1);
      for (Seat seat = 0; seat < max_seats; ++seat) sum[seat] += weight * worths[seat];
      total_weight += weight;
    }
    for (std::int64_t& share : sum) share /= total_weight;
    return sum;
  }

  Worths maximise(const State& state, Seat seat, int depth) {
    std::vector<Move> moves;
    rules_.moves(state, seat, moves);
    if (moves.size() == 1) return worth(after(state, seat, moves.front()), depth);

    std::vector<Child> children;
    children.reserve(moves.size());
    for (const Move& move : moves) children.push_back({after(state, seat, move)});
    if (depth > 0 && children.size() > breadth_) keep_likeliest(children, seat);

    Worths best{};
    best[seat] = std::numeric_limits<std::int64_t>::min();
    for (const Child& child : children) {
      const Worths worths = worth(child.state, depth);
      if (worths[seat] > best[seat]) best = worths;
    }
    return best;
  }

  void keep_likeliest(std::vector<Child>& children, Seat seat) {
    for (Child& child : children) child.first_look = evaluate(child.state)[seat];
    // A selection sort, because it breaks ties alike in every standard library.
    for (auto place = children.begin(); place != children.begin() + breadth_; ++place) {
      std::iter_swap(place,
                     std::ranges::max_element(place, children.end(), {}, &Child::first_look));
    }
    children.erase(children.begin() + breadth_, children.end());
  }

  const Rules& rules_;
  const Evaluator& evaluator_;
  Budget& budget_;
  std::size_t breadth_;
};

}  // namespace ply
