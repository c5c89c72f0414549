// Offers, counter-offers and the exchange itself.

#include <algorithm>

#include "games/estates/notation.hpp"
#include "games/estates/rules/referee.hpp"

namespace ply::estates {
namespace {

/// For each pair of seats. It bounds the size of a state however long people haggle.
constexpr int rebuffs_remembered = 24;

}  // namespace

Assets Position::tradable(Seat seat) const {
  Assets free = assets(seat);
  for (const int space : free.deeds) {
    if (buildings(space) > 0) free.deeds = free.deeds.without(at(space).family);
  }
  return free;
}

SpaceSet Position::deeds_after(const Deal& deal) const {
  return assets(deal.seat).deeds.without(deal.gives.deeds) | deal.gets.deeds;
}

IndexSet Position::completed_by(const Deal& deal) const {
  return complete_groups(deeds_after(deal)).without(complete_groups(assets(deal.seat).deeds));
}

int Position::list_gain(const Deal& deal) const {
  return list_value(deal.gets) - list_value(deal.gives) - interest_on(deal.gets.deeds);
}

Fault Position::offer_fault(Seat seat, const Deal& deal) const {
  if (holder(seat).offers_made >= offers_per_turn) return "no_offers_left";
  if (deal.seat != seat || !others(seat).contains(deal.partner)) return "no_such_partner";
  if (!partners(seat).contains(deal.partner)) return "answer_first";
  return deal_fault(deal);
}

Fault Position::deal_fault(const Deal& deal) const {
  if (deal.gives.empty() || deal.gets.empty()) return "one_sided";
  if (deal.gives.cash > 0 && deal.gets.cash > 0) return "cash_both_ways";
  if (deal.gives.cash > cash(deal.seat) || deal.gets.cash > cash(deal.partner)) {
    return "cash_not_held";
  }
  const Fault own = party_fault(deal);
  return own ? own : party_fault(deal.reversed());
}

Fault Position::party_fault(const Deal& deal) const {
  const Assets& held = assets(deal.seat);
  if (!held.deeds.includes(deal.gives.deeds) || !held.releases.includes(deal.gives.releases)) {
    return "not_held";
  }
  if (!tradable(deal.seat).deeds.includes(deal.gives.deeds)) return "trade_has_buildings";
  const int cash_gain = deal.gets.cash - deal.gives.cash - interest_on(deal.gets.deeds);
  if (held.cash + cash_gain < 0) return "fees_unaffordable";
  if (owed(deal.seat) == 0) return std::nullopt;

  // A debtor's trade must bring more than the bank would lend. If the creditor is still left short,
  // it must also bring the full list value, or the rest would be a gift at the creditor's expense.
  const int raised = cash_gain + mortgage_value(deal.gets.deeds) - mortgage_value(deal.gives.deeds);
  const bool covers_debt = means(deal.seat) + raised >= owed(deal.seat);
  if (raised <= 0 || (!covers_debt && list_gain(deal) < 0)) return "debtor_gives_away";
  return std::nullopt;
}

void Referee::offer(const Deal& deal) {
  const bool is_counter = game_.offer.has_value();
  if (is_counter) rebuff();
  ++game_.holders[deal.seat].offers_made;
  game_.offer = Offer{++game_.offer_count, deal, is_counter};
  report_offer(is_counter ? "countered" : "offered", *game_.offer);
}

void Referee::rebuff() {
  const Deal deal = game_.offer->deal;
  game_.offer.reset();
  const auto is_same_pair = [&](const Rebuff& earlier) {
    return earlier.deal.seat == deal.seat && earlier.deal.partner == deal.partner;
  };
  if (std::ranges::count_if(game_.rebuffs, is_same_pair) == rebuffs_remembered) {
    game_.rebuffs.erase(std::ranges::find_if(game_.rebuffs, is_same_pair));
  }
  game_.rebuffs.push_back({deal, game_.round});
}

void Referee::accept() {
  const Offer agreed = *game_.offer;
  const Deal& deal = agreed.deal;
  game_.offer.reset();
  hand_over(deal.seat, deal.partner, deal.gives);
  hand_over(deal.partner, deal.seat, deal.gets);
  report_offer("traded", agreed);
  report_received(deal.seat, deal.gets.deeds);
  report_received(deal.partner, deal.gives.deeds);
}

void Referee::hand_over(Seat from, Seat to, Assets handed) {
  Holder& giver = game_.holders[from];
  giver.assets.remove(handed);
  giver.received = giver.received.without(handed.deeds);
  purse(to).add(handed);
  game_.holders[to].received |= handed.deeds & game_.mortgaged;
}

void Referee::report_received(Seat seat, SpaceSet deeds) {
  report_groups(seat, deeds);
  for (const int space : (deeds & game_.mortgaged)) {
    note_deed("mortgage_received", seat, space, at(space).lift_cost());
  }
}

void Referee::report_offer(std::string_view type, const Offer& offer) {
  if (!events_.wanted()) return;
  const Deal& deal = offer.deal;
  events_.emit(TradeEvent{type, offer.id, deal.seat, deal.partner, deal.gives, deal.gets,
                          assets_by_name(town(), deal.gives), assets_by_name(town(), deal.gets),
                          balances()});
}

}  // namespace ply::estates
