#include "games/ludo/coach.hpp"

#include <algorithm>

namespace ply::ludo {
namespace {

/// The evaluator's hundredths of a step.
constexpr int lead_scale = 22'000;
constexpr int coached_depth = 3;

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) const {
  return std::ranges::max(weigh_all(state, seat, budget), {}, &Assessment<Move>::score);
}

Assessment<Move> Coach::evaluate(const State& state, Seat seat, const Move& move,
                                 Budget& budget) const {
  const auto all = weigh_all(state, seat, budget);
  return *std::ranges::find(all, move, &Assessment<Move>::move);
}

std::vector<Assessment<Move>> Coach::weigh_all(const State& state, Seat seat,
                                               Budget& budget) const {
  std::vector<Move> moves;
  rules_.moves(state, seat, moves);
  std::vector<Assessment<Move>> weighed;
  Budget first_look;
  for (int depth = 0; depth <= (moves.size() > 1 ? coached_depth : 0); ++depth) {
    Expectimax search(rules_, evaluator_, depth == 0 ? first_look : budget, /*breadth=*/1);
    std::vector<Assessment<Move>> deeper;
    for (const Move& move : moves) {
      State next = state;
      Events<Event> no_events;
      rules_.apply(next, seat, move, no_events);
      const SeatValues values = search.value(next, depth);
      const auto score = std::clamp<std::int64_t>(values[seat] / 10, -max_estimate, max_estimate);
      deeper.push_back({{move}, static_cast<Score>(score), shares(state, values)[seat]});
    }
    if (depth > 0 && budget.exhausted()) break;
    weighed = std::move(deeper);
  }
  return weighed;
}

/// A die that lies on the table counts with the best use of it.
Standings Coach::standings(const State& state) const {
  Budget budget;
  return shares(state, Expectimax(rules_, evaluator_, budget, 1).value(state, 0));
}

Standings Coach::shares(const State& state, const SeatValues& values) const {
  SeatSet seats;
  for (Seat seat = 0; seat < rules_.seats(); ++seat) {
    if (!state.gone.contains(seat)) seats.add(seat);
  }
  return standings_of(values, seats, lead_scale);
}

}  // namespace ply::ludo
