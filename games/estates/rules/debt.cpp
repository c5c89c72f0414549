// Debts and bankruptcy. A seat that leaves goes bankrupt too, to its creditor if it has one.

#include <algorithm>

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

int Position::owed(Seat seat) const {
  int sum = 0;
  for (const Debt& debt : state_.debts) sum += debt.debtor == seat ? debt.total() : 0;
  return sum;
}

bool MoveApplier::advance_debt() {
  const Debt debt = state_.debts.front();
  const Assets& held = assets(debt.debtor);
  if (held.cash >= debt.total()) {
    state_.debts.erase(state_.debts.begin());
    pay(debt);
    return true;
  }
  if (!held.deeds.empty() || !held.releases.empty()) return false;
  go_bankrupt(debt.debtor);
  return true;
}

void MoveApplier::go_bankrupt(Seat seat) {
  const auto debt = std::ranges::find(state_.debts, seat, &Debt::debtor);
  const SeatSet creditors = debt == state_.debts.end() ? SeatSet{} : debt->creditors;
  sell_all(seat, assets(seat).deeds);
  if (creditors.size() == 1) {
    give_all_to_creditor(seat, creditors.first());
  } else {
    liquidate(seat, creditors);
  }
  remove_seat(seat);
}

void MoveApplier::give_all_to_creditor(Seat seat, Seat creditor) {
  transfer("paid_player", seat, creditor, cash(seat));
  const Assets estate = assets(seat);
  hand_over(seat, creditor, estate);
  report_out(seat, creditor, estate);
  report_received(creditor, estate.deeds);
}

/// Deeds cannot be split among several creditors, so the creditors share the cash from mortgaging
/// them.
void MoveApplier::liquidate(Seat seat, SeatSet creditors) {
  const Assets estate = assets(seat);
  if (!creditors.empty()) {
    for (const int space : estate.deeds.without(state_.mortgaged)) mortgage(seat, space);
    const int share = std::min(cash(seat), owed(seat)) / creditors.size();
    pay({seat, creditors, share, "paid_player"});
  }
  transfer("paid_last", seat, {}, cash(seat));
  for (const int deck : estate.releases) return_release(seat, deck);
  mutable_assets(seat) = {};
  state_.mortgaged = state_.mortgaged.without(estate.deeds);
  if (house().auctions) state_.lots |= estate.deeds;
  report_out(seat, std::nullopt, estate);
}

void MoveApplier::report_out(Seat seat, std::optional<Seat> creditor, const Assets& estate) {
  events_.emit(WentBankrupt{creditor ? "bankrupt_to_player" : "bankrupt_to_bank", seat, creditor,
                            estate.deeds, estate.releases,
                            player(seat).departure ? "out" : "bankrupt"});
}

/// Takes a seat out of the game, and out of everything that is pending.
void MoveApplier::remove_seat(Seat seat) {
  state_.players[seat] = {.space = player(seat).space,
                          .final_rank = state_.playing.size(),
                          .departure = player(seat).departure};
  state_.playing.remove(seat);

  std::erase_if(state_.debts, [&](const Debt& debt) {
    return debt.debtor == seat || debt.creditors == SeatSet::only(seat);
  });
  for (Debt& debt : state_.debts) debt.creditors.remove(seat);

  if (state_.offer && (state_.offer->deal.seat == seat || state_.offer->deal.partner == seat)) {
    state_.offer.reset();
    events_.emit(SeatEvent{"offer_lapsed", seat});
  }
  if (!state_.auction) return;
  state_.auction->bidders.remove(seat);
  if (state_.auction->high_bidder == seat) {
    // Others may have passed only because of its bid, so the auction starts again.
    state_.lots.add(state_.auction->space);
    state_.auction.reset();
  }
}

}  // namespace ply::estates
