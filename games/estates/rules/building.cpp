// Houses and hotels. The bank's stock is whatever is not on the board.

#include <algorithm>

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

int Position::most_buildings(int space) const {
  int most = 0;
  for (const int street : at(space).family) most = std::max(most, buildings(street));
  return most;
}

int Position::least_buildings(int space) const {
  int least = hotel;
  for (const int street : at(space).family) least = std::min(least, buildings(street));
  return least;
}

int Position::houses_on(SpaceSet spaces) const {
  int houses = 0;
  for (const int space : spaces) houses += buildings(space) == hotel ? 0 : buildings(space);
  return houses;
}

int Position::hotels_on(SpaceSet spaces) const {
  int hotels = 0;
  for (const int space : spaces) hotels += buildings(space) == hotel ? 1 : 0;
  return hotels;
}

int Position::sale_value(SpaceSet spaces) const {
  int value = 0;
  for (const int space : spaces) value += buildings(space) * at(space).house_sale;
  return value;
}

RefusalCode Position::building_refusal(Seat seat, int space) const {
  const Space& street = at(space);
  if (street.kind != Kind::street) return "not_a_street";
  if (!assets(seat).deeds.includes(street.family)) return "group_incomplete";
  if (state_.mortgaged.intersects(street.family)) return "group_mortgaged";
  if (buildings(space) == hotel) return "has_hotel";
  if (buildings(space) > least_buildings(space)) return "build_evenly";
  if (!house().unlimited_buildings) {
    const bool is_hotel = buildings(space) == hotel - 1;
    if (is_hotel && hotels_in_bank() == 0) return "no_hotels";
    if (!is_hotel && houses_in_bank() == 0) return "no_houses";
  }
  return std::nullopt;
}

RefusalCode Position::sell_refusal(int space) const {
  if (buildings(space) == 0) return "nothing_to_sell";
  if (buildings(space) < most_buildings(space)) return "sell_evenly";
  if (buildings(space) == hotel && !house().unlimited_buildings && houses_in_bank() < hotel - 1) {
    return "no_houses_for_hotel";
  }
  return std::nullopt;
}

void MoveApplier::build(Seat seat, int space) {
  const int cost = at(space).house_cost;
  mutable_assets(seat).cash -= cost;
  ++state_.buildings[space];
  report_deed_change(buildings(space) == hotel ? "built_hotel" : "built_house", seat, space, cost);
}

void MoveApplier::sell(Seat seat, int space) {
  const std::string_view type = buildings(space) == hotel ? "sold_hotel" : "sold_house";
  mutable_assets(seat).cash += at(space).house_sale;
  --state_.buildings[space];
  report_deed_change(type, seat, space, at(space).house_sale);
}

void MoveApplier::sell_all(Seat seat, SpaceSet spaces) {
  for (const int space : spaces) {
    if (buildings(space) == 0) continue;
    const int proceeds = sale_value(SpaceSet::only(space));
    mutable_assets(seat).cash += proceeds;
    state_.buildings[space] = 0;
    report_deed_change("sold_all", seat, space, proceeds);
  }
}

}  // namespace ply::estates
