#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/search/budget.hpp"

// Textbook minimax, with no table and no move ordering, for the explorer to show. A finished game
// is worth 1, 0 or -1 to the seat that maximises.

namespace ply {

/// An alpha or a beta that no value reaches.
inline constexpr int unbounded = 2;

struct TraceRequest {
  Seat maximiser = 0;
  bool prunes = false;
  int alpha = -unbounded;
  int beta = unbounded;
};

/// A recursive call of minimax, or one that pruning left out.
struct TracedCall {
  std::string move{};
  bool is_cut = false;
  int alpha = 0;  ///< As passed to the call.
  int beta = 0;
  int value = 0;
  std::int64_t calls = 0;  ///< The number of calls: this one and all below it.
};

struct Trace {
  int value = 0;
  std::int64_t calls = 0;
  std::vector<TracedCall> children{};
};

/// For two seats and no chance. A call costs one node. The result is meaningless if the budget
/// runs out.
template <Game Rules>
class MinimaxTracer {
 public:
  using State = typename Rules::State;

  MinimaxTracer(const Rules& rules, const TraceRequest& request, Budget& budget)
      : rules_(rules), request_(request), budget_(budget) {}

  Trace trace(const State& root) {
    Trace result;
    const std::int64_t before = budget_.used();
    result.value = minimax(root, request_.alpha, request_.beta, &result.children);
    result.calls = budget_.used() - before;
    return result;
  }

 private:
  int minimax(const State& state, int alpha, int beta, std::vector<TracedCall>* children) {
    if (!budget_.spend()) return 0;
    const Turn turn = rules_.turn(state);
    const Seat maximiser = request_.maximiser;
    if (turn.is_over()) {
      const auto ranks = rules_.result(state).ranks;
      return ranks[1 - maximiser] - ranks[maximiser];
    }

    const Seat seat = turn.must.first();
    std::vector<typename Rules::Move> moves;
    rules_.moves(state, seat, moves);
    int best = seat == maximiser ? -unbounded : unbounded;
    for (const auto& move : moves) {
      TracedCall call{.is_cut = request_.prunes && alpha >= beta, .alpha = alpha, .beta = beta};
      if (!call.is_cut) {
        State next = state;
        Events<typename Rules::Event> no_events;
        rules_.apply(next, seat, move, no_events);
        const std::int64_t before = budget_.used();
        call.value = minimax(next, alpha, beta, nullptr);
        call.calls = budget_.used() - before;
        best = seat == maximiser ? std::max(best, call.value) : std::min(best, call.value);
        if (seat == maximiser) alpha = std::max(alpha, best);
        if (seat != maximiser) beta = std::min(beta, best);
      }
      if (children == nullptr) continue;
      call.move = rules_.move_text(state, move);
      children->push_back(std::move(call));
    }
    return best;
  }

  const Rules& rules_;
  TraceRequest request_;
  Budget& budget_;
};

}  // namespace ply
