// The deal at the start of a game: first a whole group for each seat, and then single deeds.

#include <algorithm>
#include <utility>

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {
namespace {

/// The first street of each group that may be dealt. The dealt groups are neighbours in the order
/// of price, so that little cash is needed to even them up. The cheapest group earns too little to
/// keep up with the others, so it is left out unless every group is needed.
SpaceSet dealable_groups(const Position& position, SpaceSet unowned) {
  std::vector<std::pair<int, int>> by_price;
  for (const Group& group : position.town().groups) {
    const std::pair entry(position.list_value({group.streets}), group.streets.first());
    by_price.insert(std::ranges::upper_bound(by_price, entry), entry);
  }
  const int count = static_cast<int>(by_price.size());
  int from = count > position.seats() ? 1 : 0;
  int to = count;
  for (int rank = 0; rank < count; ++rank) {
    if (unowned.contains(by_price[rank].second)) continue;
    from = std::max(from, rank + 1 - position.seats());
    to = std::min(to, rank + position.seats());
  }
  SpaceSet firsts;
  for (int rank = from; rank < to; ++rank) {
    if (unowned.contains(by_price[rank].second)) firsts.add(by_price[rank].second);
  }
  return firsts;
}

}  // namespace

SpaceSet Position::dealable() const {
  SpaceSet unowned = town().deeds;
  for (const PlayerState& one : state_.players) unowned = unowned.without(one.assets.deeds);
  if (std::ranges::any_of(state_.players, &PlayerState::is_group_due)) {
    return dealable_groups(*this, unowned);
  }
  const auto has_deeds_due = [](const PlayerState& one) { return one.deeds_due > 0; };
  return std::ranges::any_of(state_.players, has_deeds_due) ? unowned : SpaceSet{};
}

void MoveApplier::deal(int space) {
  const auto due = [&](Seat seat) {
    return std::pair(player(seat).is_group_due, player(seat).deeds_due);
  };
  Seat receiver = house().first;
  for (int step = 1; step < seats(); ++step) {
    const Seat seat = (house().first + step) % seats();
    if (due(seat) > due(receiver)) receiver = seat;
  }
  if (std::exchange(state_.players[receiver].is_group_due, false)) {
    for (const int street : at(space).family) {
      // The streets of a seat that has left during the deal may have been sold at auction.
      if (!owner(street)) acquire("dealt", receiver, street, 0);
    }
  } else {
    --state_.players[receiver].deeds_due;
    acquire("dealt", receiver, space, 0);
  }
}

void MoveApplier::even_up_deal() {
  const auto worth = [&](Seat seat) { return list_value({assets(seat).deeds}); };
  const std::vector<Seat> playing = state_.playing.list();
  int most = 0;
  for (const Seat seat : playing) most = std::max(most, worth(seat));
  for (const Seat seat : playing) transfer("evened_up", {}, seat, most - worth(seat));
}

}  // namespace ply::estates
