#include "games/estates/rules/position.hpp"

namespace ply::estates {
namespace {

class ViewBuilder : Position {
 public:
  ViewBuilder(const Rules& rules, const State& state) : Position(rules, state), rules_(rules) {}

  View build() const {
    View view{.town = town(),
              .round = state().round,
              .mover = state().mover,
              .doubles = state().doubles,
              .dice = state().dice,
              .pending = pending_view()};
    for (Seat seat = 0; seat < seats(); ++seat) view.seats.push_back(seat_view(seat));
    view.deeds.resize(space_count);
    for (const int space : town().deeds) view.deeds[space] = deed_view(space);
    if (!house().unlimited_buildings) {
      view.houses = houses_in_bank();
      view.hotels = hotels_in_bank();
    }
    if (house().pot) view.pot = state().pot;
    if (house().rounds > 0) view.round_limit = house().rounds;
    if (const auto& drawn = state().last_card) {
      view.card = CardView{drawn->deck, town().decks[drawn->deck].cards[drawn->card].text};
    }
    return view;
  }

 private:
  ActionView action(Seat seat, const Move& move, int amount = 0) const {
    return {rules_.move_text(state(), move), amount, refusal(seat, move)};
  }

  SeatView seat_view(Seat seat) const {
    const PlayerState& one = player(seat);
    const bool is_out = !state().playing.contains(seat);
    return {.cash = one.assets.cash,
            .space = one.space,
            .jailed = one.is_jailed,
            .tries_left = one.is_jailed ? tries_in_jail - one.misses : 0,
            .deeds = one.assets.deeds,
            .releases = one.assets.releases,
            .bankrupt = is_out,
            .departure = one.departure.transform(cause_code),
            .may_buy = may_buy(seat),
            .net_worth = net_worth(seat),
            .raisable = raisable(seat),
            .tradable = tradable(seat),
            .offers_left = is_out ? 0 : offers_per_turn - one.offers_made};
  }

  DeedView deed_view(int space) const {
    DeedView view{.space = space,
                  .owner = owner(space),
                  .buildings = buildings(space),
                  .mortgaged = is_mortgaged(space),
                  .rent = rent(space)};
    if (!view.owner) return view;
    const Seat seat = *view.owner;
    const Space& deed = at(space);
    if (deed.kind == Kind::street) {
      view.in_complete_group = assets(seat).deeds.includes(deed.family);
      if (view.buildings < hotel)
        view.build = action(seat, {Action::build, space}, deed.house_cost);
      if (view.buildings > 0) view.sell = action(seat, {Action::sell, space}, deed.house_sale);
      if (most_buildings(space) > 0) {
        view.sell_all =
            action(seat, {Action::sell_all, deed.family.first()}, sale_value(deed.family));
      }
    }
    if (view.mortgaged) {
      view.lift = action(seat, {Action::lift, space}, deed.lift_cost());
    } else {
      view.mortgage = action(seat, {Action::mortgage, space}, deed.mortgage);
    }
    return view;
  }

  PendingView pending_view() const {
    const auto [question, seat] = pending();
    PendingView view{question};
    if (seat == chance_actor) return view;
    view.seat = seat;
    view.partners = partners(seat).list();
    if (!state().debts.empty()) view.debt = debt_view(state().debts.front());

    if (question == Question::jail) {
      view.jail = {action(seat, {Action::pay_fine}, town().fine), action(seat, {Action::use_card})};
    } else if (question == Question::buy) {
      view.buy = buy_view(seat);
    } else if (question == Question::auction) {
      view.auction = auction_view(*state().auction);
    } else if (question == Question::trade) {
      const Offer& offer = *state().offer;
      view.trade = {offer.id, offer.is_counter, party_view(offer.deal),
                    party_view(offer.deal.reversed()), action(seat, {Action::accept, offer.id})};
    } else if (question == Question::received) {
      const SpaceSet deeds = player(seat).received;
      view.received = {deeds, action(seat, {Action::keep}, interest_on(deeds))};
    }
    return view;
  }

  BuyView buy_view(Seat seat) const {
    const int space = player(seat).space;
    const Deal purchase{.seat = seat, .gets = {SpaceSet::only(space)}};
    return {space, action(seat, {Action::buy}, at(space).price), !completed_by(purchase).empty(),
            house().auctions};
  }

  AuctionView auction_view(const Auction& auction) const {
    return {auction.space, auction.high_bid,     auction.high_bidder, auction.bidders.list(),
            min_bid(),     cash(auction.to_bid), state().lots};
  }

  PartyView party_view(const Deal& deal) const {
    const IndexSet held = complete_groups(assets(deal.seat).deeds);
    return {.seat = deal.seat,
            .gives = deal.gives,
            .list_value = list_value(deal.gives),
            .fees = interest_on(deal.gets.deeds),
            .gain = list_gain(deal),
            .completes = completed_by(deal),
            .breaks = held.without(complete_groups(deeds_after(deal)))};
  }

  DebtView debt_view(const Debt& debt) const {
    return {.amount = debt.total(),
            .creditors = debt.creditors.list(),
            .reason = debt.reason,
            .space = debt.space,
            .shortfall = debt.total() - cash(debt.debtor),
            .raisable = raisable(debt.debtor),
            .bankrupt = action(debt.debtor, {Action::bankrupt})};
  }

  const Rules& rules_;
};

}  // namespace

View Rules::view(const State& state) const {
  return ViewBuilder(*this, state).build();
}

}  // namespace ply::estates
