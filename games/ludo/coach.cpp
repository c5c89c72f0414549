#include "games/ludo/coach.hpp"

#include <algorithm>
#include <array>

namespace ply::ludo {
namespace {

/// The scales of a lead that fit self-play, in the evaluator's unit, which is a hundredth of a
/// step.
constexpr std::array<int, colours + 1> lead_scale_for_seats{0, 0, 16'400, 13'300, 11'300};
constexpr int team_lead_scale = 7'400;
constexpr int coach_depth = 3;

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) const {
  return std::ranges::max(assess_all(state, seat, budget), {}, &Assessment<Move>::score);
}

Assessment<Move> Coach::evaluate(const State& state, Seat seat, const Move& move,
                                 Budget& budget) const {
  const auto all = assess_all(state, seat, budget);
  return *std::ranges::find(all, move, &Assessment<Move>::move);
}

std::vector<Assessment<Move>> Coach::assess_all(const State& state, Seat seat,
                                                Budget& budget) const {
  std::vector<Move> moves;
  rules_.moves(state, seat, moves);
  std::vector<Assessment<Move>> assessed;
  Budget unlimited;
  for (int depth = 0; depth <= (moves.size() > 1 ? coach_depth : 0); ++depth) {
    Expectimax search(rules_, evaluator_, depth == 0 ? unlimited : budget, /*breadth=*/1);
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
    assessed = std::move(deeper);
  }
  return assessed;
}

/// If a die has been rolled but not played, the standings assume its best use.
Standings Coach::standings(const State& state) const {
  Budget budget;
  return shares(state, Expectimax(rules_, evaluator_, budget, 1).value(state, 0));
}

Standings Coach::shares(const State& state, const SeatValues& values) const {
  if (rules_.house().has_teams) {
    const int share = outlook_of(values[0], team_lead_scale);
    return {share, won_outlook - share, share, won_outlook - share};
  }
  SeatSet seats;
  for (Seat seat = 0; seat < rules_.seats(); ++seat) {
    if (!state.gone.contains(seat)) seats.add(seat);
  }
  return standings_of(values, seats, lead_scale_for_seats[rules_.seats()]);
}

}  // namespace ply::ludo
