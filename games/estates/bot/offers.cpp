#include "games/estates/bot/offers.hpp"

#include <algorithm>

namespace ply::estates {
namespace {

int rounded_up(int sum) {
  return sum + (cash_step - sum % cash_step) % cash_step;
}

SpaceSet owned_deeds(const Position& position) {
  SpaceSet owned;
  for (Seat seat = 0; seat < position.seats(); ++seat) owned |= position.assets(seat).deeds;
  return owned;
}

struct Refusals {
  int count = 0;
  int last_round = 0;
};

/// Counts the offers that `partner` has refused from `seat`, or from anyone if `seat` is empty.
Refusals refusals_of(const Position& position, std::optional<Seat> seat, Seat partner) {
  Refusals refusals;
  for (const RefusedOffer& earlier : position.state().refused_offers) {
    if ((seat && earlier.deal.seat != seat) || earlier.deal.partner != partner) continue;
    ++refusals.count;
    refusals.last_round = earlier.round;
  }
  return refusals;
}

void add_swaps(const Position& position, Seat seat, Seat partner, std::vector<Deal>& swaps) {
  const SpaceSet mine = position.assets(seat).deeds;
  const SpaceSet theirs = position.assets(partner).deeds;
  const auto is_shared = [&](SpaceSet family) {
    return family.intersects(mine) && family.intersects(theirs);
  };

  for (const Group& wanted : position.town().groups) {
    if (!is_shared(wanted.streets) || !owned_deeds(position).includes(wanted.streets)) continue;
    const Assets gets{wanted.streets & theirs};
    const bool completes = (mine | theirs).includes(wanted.streets);
    if (!completes && gets.deeds.size() > (wanted.streets & mine).size()) continue;

    swaps.push_back({seat, partner, {}, gets});
    if (!completes) continue;
    for (const int space : mine.without(wanted.streets)) {
      const SpaceSet family = position.at(space).family;
      if (is_shared(family) && space == (family & mine).first()) {
        swaps.push_back({seat, partner, {family & mine}, gets});
      }
    }
  }
}

}  // namespace

Move bid_up_to(const Position& position, int limit) {
  const Auction& auction = *position.state().auction;
  limit = std::min(limit, position.cash(auction.to_bid));
  if (limit < position.min_bid()) return {Action::pass};
  const int price = position.at(auction.space).price;
  const int jump = std::max(price, auction.high_bid) / 5;
  const int bid = std::max({price / 2, auction.high_bid + jump, position.min_bid()});
  return {Action::bid, std::min(limit, rounded_up(bid))};
}

int payment_of(const Deal& deal) {
  return deal.gives.cash - deal.gets.cash;
}

Deal with_payment(Deal deal, int payment) {
  deal.gives.cash = std::max(payment, 0);
  deal.gets.cash = std::max(-payment, 0);
  return deal;
}

int list_payment(const Position& position, const Deal& swap, int premium) {
  return rounded_up(premium - position.list_gain(with_payment(swap, 0).reversed()));
}

bool only_completes_own(const Position& position, const Deal& deal) {
  return !position.completed_by(deal).empty() && position.completed_by(deal.reversed()).empty();
}

std::optional<int> refused_payment(const Position& position, const Deal& swap) {
  std::optional<int> highest;
  for (const RefusedOffer& earlier : position.state().refused_offers) {
    Deal refused = with_payment(earlier.deal, 0);
    refused.seat = swap.seat;
    if (refused != with_payment(swap, 0)) continue;
    highest = std::max(highest.value_or(payment_of(earlier.deal)), payment_of(earlier.deal));
  }
  return highest;
}

bool may_ask(const Position& position, Seat seat, Seat partner) {
  if (position.player(seat).offers_made > 0) return false;
  if (refusals_of(position, std::nullopt, partner).last_round == position.state().round)
    return false;
  const auto [count, last_round] = refusals_of(position, seat, partner);
  return position.state().round > last_round + 2 * count;
}

bool is_new_offer(const Position& position, const Deal& deal) {
  const auto refused = refused_payment(position, deal);
  return (!refused || payment_of(deal) > *refused) &&
         position.allows(deal.seat, Move::offering(deal));
}

std::vector<Deal> early_purchases(const Position& position, Seat seat) {
  std::vector<Deal> purchases;
  for (const Seat partner : position.partners(seat).list()) {
    if (!may_ask(position, seat, partner)) continue;
    if (refusals_of(position, std::nullopt, partner).count >= 2) continue;
    const SpaceSet theirs = position.tradable(partner).deeds;
    for (const int space : theirs) {
      const Deal purchase{seat, partner, {}, {position.at(space).family & theirs}};
      if (space == purchase.gets.deeds.first() && position.completed_by(purchase).empty()) {
        purchases.push_back(purchase);
      }
    }
  }
  return purchases;
}

std::vector<Deal> promising_swaps(const Position& position, Seat seat) {
  std::vector<Deal> swaps;
  for (const Seat partner : position.partners(seat).list()) {
    if (may_ask(position, seat, partner)) add_swaps(position, seat, partner, swaps);
  }
  return swaps;
}

}  // namespace ply::estates
