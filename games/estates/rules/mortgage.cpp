// Mortgaging, lifting, and what the receiver of a mortgaged deed owes.

#include "games/estates/rules/move_applier.hpp"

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

RefusalCode Position::mortgage_refusal(int space) const {
  if (is_mortgaged(space)) return "already_mortgaged";
  if (most_buildings(space) > 0) return "group_has_buildings";
  return std::nullopt;
}

RefusalCode Position::lift_refusal(Seat seat, int space) const {
  if (!is_mortgaged(space)) return "not_mortgaged";
  const SpaceSet received = player(seat).received;
  if (!received.empty() && !received.contains(space)) return "not_now";
  if (cash(seat) < at(space).lift_cost()) return "not_enough_cash";
  return std::nullopt;
}

void MoveApplier::mortgage(Seat seat, int space) {
  mutable_assets(seat).cash += at(space).mortgage;
  state_.mortgaged.add(space);
  report_deed_change("mortgaged", seat, space, at(space).mortgage);
}

void MoveApplier::lift(Seat seat, int space) {
  mutable_assets(seat).cash -= at(space).lift_cost();
  state_.mortgaged.remove(space);
  state_.players[seat].received.remove(space);
  report_deed_change("lifted", seat, space, at(space).lift_cost());
}

void MoveApplier::keep_mortgages(Seat seat) {
  const SpaceSet kept = std::exchange(state_.players[seat].received, {});
  charge({seat, {}, interest_on(kept), "paid_interest"});
}

bool MoveApplier::advance_received(Seat seat) {
  for (const int space : player(seat).received) {
    if (max_payment(seat) >= at(space).lift_cost()) return false;
  }
  keep_mortgages(seat);
  return true;
}

}  // namespace ply::estates
