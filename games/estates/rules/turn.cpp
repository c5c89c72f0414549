// Turns, rounds and the end of the game.

#include <algorithm>

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

Seat Position::next_seat(Seat seat, SeatSet among) const {
  Seat next = (seat + 1) % seats();
  while (!among.contains(next)) next = (next + 1) % seats();
  return next;
}

SeatSet Position::others(Seat seat) const {
  SeatSet rest = state_.playing;
  rest.remove(seat);
  return rest;
}

bool Referee::advance_turn() {
  const auto has_deeds_due = [](const Holder& one) { return one.deeds_due > 0; };
  const auto has_property = [](const Holder& one) {
    return !one.assets.deeds.empty() || !one.assets.releases.empty();
  };
  const auto is_unowned = [&](int space) { return !owner(space); };

  if (game_.stage == Stage::dealing) {
    // The deeds of a seat that leaves are sold, so the bank can run out before the deal is done.
    if (std::ranges::any_of(game_.holders, has_deeds_due) &&
        std::any_of(town().deeds.begin(), town().deeds.end(), is_unowned)) {
      return false;
    }
    reckon("play_started", 0);
    game_.stage = Stage::before_roll;
    if (!game_.playing.contains(game_.mover)) game_.mover = next_seat(game_.mover, game_.playing);
    events_.emit(SeatEvent{"turn_started", game_.mover});
    return true;
  }
  if (!game_.playing.contains(game_.mover)) game_.stage = Stage::turn_over;

  switch (game_.stage) {
    case Stage::leaving_jail:
      release("freed_by_fine");
      walk_by_dice();
      return true;
    case Stage::buying:
      if (means(game_.mover) >= at(mover().space).price) return false;
      forgo("unaffordable");
      return true;
    case Stage::moved:
      game_.stage = game_.doubles > 0 ? Stage::before_roll : Stage::ending;
      return true;
    case Stage::ending:
      // While there is nothing to manage or trade for, `end` would be a mere confirmation.
      if (std::ranges::any_of(game_.holders, has_property)) return false;
      pass_turn();
      return true;
    case Stage::turn_over:
      pass_turn();
      return true;
    default:
      return false;
  }
}

void Referee::begin_rolling() {
  if (!game_.dice && house().deal == 0) reckon("play_started", 0);
  game_.stage = Stage::rolling;
}

void Referee::pass_turn() {
  const Seat next = next_seat(game_.mover, game_.playing);
  const auto place_in_round = [&](Seat seat) { return (seat + seats() - house().first) % seats(); };
  if (place_in_round(next) < place_in_round(game_.mover)) {
    if (game_.round == house().rounds) return finish("net_worth");
    reckon("round_ended", game_.round++);
  }
  for (Holder& one : game_.holders) one.offers_made = 0;
  game_.mover = next;
  game_.doubles = 0;
  game_.stage = Stage::before_roll;
  events_.emit(SeatEvent{"turn_started", next});
}

void Referee::finish(std::string_view reason) {
  game_.stage = Stage::game_over;
  game_.ending = reason;
  game_.debts.clear();
  game_.auction.reset();
  game_.lots = {};
  for (Holder& one : game_.holders) one.received = {};
  reckon("game_ended", game_.round);
}

void Referee::reckon(std::string_view type, int round) {
  if (!events_.wanted()) return;
  NetWorths worths{type, round};
  for (Seat seat = 0; seat < seats(); ++seat) worths.net_worths.push_back(net_worth(seat));
  events_.emit(std::move(worths));
}

Result Rules::result(const State& state) const {
  const Position position(*this, state);
  Result result{.reason = state.ending};
  for (Seat seat = 0; seat < seats_; ++seat) result.ranks[seat] = state.holders[seat].final_rank;
  const std::vector<Seat> survivors = state.playing.list();
  for (const Seat seat : survivors) {
    const auto is_richer = [&](Seat other) {
      return position.net_worth(other) > position.net_worth(seat);
    };
    result.ranks[seat] = 1 + static_cast<int>(std::ranges::count_if(survivors, is_richer));
  }
  return result;
}

}  // namespace ply::estates
