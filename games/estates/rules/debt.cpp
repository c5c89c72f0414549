// Debts and bankruptcy. A seat that leaves goes bankrupt too, to its creditor if it has one.

#include <algorithm>

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

int Position::owed(Seat seat) const {
  int sum = 0;
  for (const Debt& debt : state_.debts) sum += debt.debtor == seat ? debt.total() : 0;
  return sum;
}

bool Referee::advance_debt() {
  const Debt debt = game_.debts.front();
  const Assets& held = assets(debt.debtor);
  if (held.cash >= debt.total()) {
    game_.debts.erase(game_.debts.begin());
    pay(debt);
    return true;
  }
  if (!held.deeds.empty() || !held.releases.empty()) return false;
  go_bankrupt(debt.debtor);
  return true;
}

void Referee::go_bankrupt(Seat seat) {
  const auto debt = std::ranges::find(game_.debts, seat, &Debt::debtor);
  const SeatSet creditors = debt == game_.debts.end() ? SeatSet{} : debt->creditors;
  sell_all(seat, assets(seat).deeds);
  if (creditors.size() == 1) {
    bequeath(seat, creditors.first());
  } else {
    liquidate(seat, creditors);
  }
  strike_off(seat);
}

void Referee::bequeath(Seat seat, Seat creditor) {
  transfer("paid_player", seat, creditor, cash(seat));
  const Assets estate = assets(seat);
  hand_over(seat, creditor, estate);
  events_.emit(WentBankrupt{"bankrupt_to_player", seat, creditor, estate.deeds, estate.releases});
  report_received(creditor, estate.deeds);
}

/// Deeds cannot be split among several creditors, so these share what the deeds raise instead.
void Referee::liquidate(Seat seat, SeatSet creditors) {
  const Assets estate = assets(seat);
  if (!creditors.empty()) {
    for (const int space : estate.deeds.without(game_.mortgaged)) mortgage(seat, space);
    const int share = std::min(cash(seat), owed(seat)) / creditors.size();
    pay({seat, creditors, share, "paid_player"});
  }
  transfer("paid_last", seat, {}, cash(seat));
  for (const int deck : estate.releases) return_release(seat, deck);
  purse(seat) = {};
  game_.mortgaged = game_.mortgaged.without(estate.deeds);
  if (house().auctions) game_.lots |= estate.deeds;
  events_.emit(WentBankrupt{"bankrupt_to_bank", seat, {}, estate.deeds, estate.releases});
}

/// Takes a seat out of the game, and out of everything that is pending.
void Referee::strike_off(Seat seat) {
  game_.holders[seat] = {.space = holder(seat).space, .final_rank = game_.playing.size()};
  game_.playing.remove(seat);

  std::erase_if(game_.debts, [&](const Debt& debt) {
    return debt.debtor == seat || debt.creditors == SeatSet::only(seat);
  });
  for (Debt& debt : game_.debts) debt.creditors.remove(seat);

  if (game_.offer && (game_.offer->deal.seat == seat || game_.offer->deal.partner == seat)) {
    game_.offer.reset();
    events_.emit(SeatEvent{"offer_lapsed", seat});
  }
  if (!game_.auction) return;
  game_.auction->bidders.remove(seat);
  if (game_.auction->high_bidder == seat) {
    // Others may have passed only because of its bid, so the auction starts again.
    game_.lots.add(game_.auction->space);
    game_.auction.reset();
  }
}

}  // namespace ply::estates
