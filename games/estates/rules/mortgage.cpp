// Mortgaging, lifting, and what the receiver of a mortgaged deed owes.

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

int Position::interest_on(SpaceSet deeds) const {
  int interest = 0;
  for (const int space : (deeds & state_.mortgaged)) interest += at(space).interest;
  return interest;
}

int Position::mortgage_value(SpaceSet deeds) const {
  int value = 0;
  for (const int space : deeds.without(state_.mortgaged)) value += at(space).mortgage;
  return value;
}

Fault Position::mortgage_fault(int space) const {
  if (is_mortgaged(space)) return "already_mortgaged";
  if (most_buildings(space) > 0) return "group_has_buildings";
  return std::nullopt;
}

Fault Position::lift_fault(Seat seat, int space) const {
  if (!is_mortgaged(space)) return "not_mortgaged";
  const SpaceSet received = holder(seat).received;
  if (!received.empty() && !received.contains(space)) return "not_now";
  if (cash(seat) < at(space).lift_cost()) return "not_enough_cash";
  return std::nullopt;
}

void Referee::mortgage(Seat seat, int space) {
  purse(seat).cash += at(space).mortgage;
  game_.mortgaged.add(space);
  report_deed("mortgaged", seat, space, at(space).mortgage);
}

void Referee::lift(Seat seat, int space) {
  purse(seat).cash -= at(space).lift_cost();
  game_.mortgaged.remove(space);
  game_.holders[seat].received.remove(space);
  report_deed("lifted", seat, space, at(space).lift_cost());
}

void Referee::keep_mortgages(Seat seat) {
  const SpaceSet kept = std::exchange(game_.holders[seat].received, {});
  charge({seat, {}, interest_on(kept), "paid_interest"});
}

bool Referee::advance_received(Seat seat) {
  for (const int space : holder(seat).received) {
    if (means(seat) >= at(space).lift_cost()) return false;
  }
  keep_mortgages(seat);
  return true;
}

}  // namespace ply::estates
