#include "games/estates/coach/coach.hpp"

namespace ply::estates {
namespace {

/// With six seats, the scale of a lead is half the seats' mean value plus this many salaries.
constexpr int salaries_in_scale = 2;

int gain_by_deal(const Position& position, const Evaluator& evaluator, const Deal& deal) {
  return evaluator.gain(deal) - evaluator.gain(deal.reversed()) / position.others(deal.seat).size();
}

int gain_by_deed_action(const Rules& rules, const Position& position, const Evaluator& evaluator,
                        Seat seat, const Move& move) {
  State state = position.state();
  const int space = move.number;
  const Space& deed = position.at(space);
  if (move.action == Action::mortgage)
    return -evaluator.earnings(space, position.rent(space)) - deed.interest;
  if (move.action == Action::lift) {
    return evaluator.earnings(space, position.table_rent(space, position.assets(seat).deeds)) -
           deed.interest;
  }
  state.buildings[space] +=
      move.action == Action::build ? 1 : -std::min(position.buildings(space), 1);
  const int rent = Position(rules, state).rent(space) - position.rent(space);
  return evaluator.earnings(space, rent) - (deed.house_cost - deed.house_sale);
}

int gain_by(const Rules& rules, const Position& position, const Evaluator& evaluator, Seat seat,
            const Move& move) {
  const auto purchase = [&](int space, int price) {
    return evaluator.gain({seat, seat, {.cash = price}, {SpaceSet::only(space)}});
  };
  const State& state = position.state();
  switch (move.action) {
    case Action::buy:
      return purchase(position.player(seat).space, position.at(position.player(seat).space).price);
    // A bid may be beaten and an offer declined, so neither is counted on to gain anything.
    case Action::bid:
      return std::min(purchase(state.auction->space, move.number), 0);
    case Action::offer:
      return std::min(gain_by_deal(position, evaluator, move.deal), 0);
    case Action::pass:
      return position.cash(seat) < position.min_bid()
                 ? 0
                 : -std::max(purchase(state.auction->space, position.min_bid()), 0);
    case Action::accept:
      return gain_by_deal(position, evaluator, state.offer->deal.reversed());
    default:
      return names_deed(move.action) ? gain_by_deed_action(rules, position, evaluator, seat, move)
                                     : 0;
  }
}

}  // namespace

Assessment<Move> Coach::best(const State& state, Seat seat, Budget& budget) const {
  const std::span<const Level> levels = Bot::levels(rules_);
  // The advice takes only microseconds, so it does not depend on the caller's budget.
  Budget own(levels.back().nodes);
  Random random(1);
  return evaluate(state, seat,
                  bot_.choose(state, seat, static_cast<int>(levels.size()), own, random), budget);
}

Assessment<Move> Coach::evaluate(const State& state, Seat seat, const Move& move,
                                 Budget& /*budget*/) const {
  const Position position(rules_, state);
  const int gain = gain_by(rules_, position, Evaluator(position, odds_), seat, move);
  return {{move},
          std::clamp(gain, -max_estimate, max_estimate),
          standings_with(position, seat, gain)[seat]};
}

Standings Coach::standings(const State& state) const {
  return standings_with(Position(rules_, state), 0, 0);
}

Standings Coach::standings_with(const Position& position, Seat gainer, int gain) const {
  const Evaluator evaluator(position, odds_);
  const SeatSet seats = position.state().playing;
  std::array<std::int64_t, max_seats> leads{};
  std::int64_t total = 0;
  for (const Seat seat : seats.list()) {
    const Assets& assets = position.assets(seat);
    int rents = 0;
    for (const int space : assets.deeds) {
      if (position.buildings(space) > 0) rents += evaluator.earnings(space, position.rent(space));
    }
    leads[seat] =
        evaluator.value(assets) + position.sale_value(assets.deeds) + rents - position.owed(seat);
    total += leads[seat];
  }
  const std::int64_t mean = total / seats.size();
  leads[gainer] += gain;
  for (std::int64_t& lead : leads) lead -= mean;
  const auto scale = std::max<std::int64_t>(mean / 2, 0) +
                     std::int64_t{salaries_in_scale} * position.town().salary + 1;
  // In self-play, a lead decides more where the seats are fewer.
  return standings_of(leads, seats, static_cast<int>(scale * (10 + seats.size()) / 16) + 1);
}

}  // namespace ply::estates
