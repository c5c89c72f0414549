// Net worth and payments.

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

int Position::raisable(Seat seat) const {
  return sale_value(assets(seat).deeds) + mortgage_value(assets(seat).deeds);
}

int Position::list_value(const Assets& assets) const {
  int value = assets.cash + assets.releases.size() * town().fine;
  for (const int space : assets.deeds) {
    value += at(space).price - (is_mortgaged(space) ? at(space).mortgage : 0);
  }
  return value;
}

int Position::net_worth(Seat seat) const {
  int worth = list_value({assets(seat).deeds, cash(seat)});
  for (const int space : assets(seat).deeds) worth += buildings(space) * at(space).house_cost;
  return worth;
}

Balances MoveApplier::balances() const {
  Balances balances{.pot = state_.pot};
  for (Seat seat = 0; seat < seats(); ++seat) balances.cash.push_back(cash(seat));
  return balances;
}

void MoveApplier::transfer(std::string_view type, std::optional<Seat> from, std::optional<Seat> to,
                           int amount, std::optional<int> space) {
  if (amount == 0) return;
  if (from) mutable_assets(*from).cash -= amount;
  if (to) mutable_assets(*to).cash += amount;
  if (!events_.wanted()) return;
  events_.emit(
      Paid{type, from, to, amount, space, space ? at(*space).name : "", balances(), town().money});
}

void MoveApplier::charge(const Debt& debt) {
  const int shortfall = debt.total() - cash(debt.debtor);
  if (shortfall <= 0) return pay(debt);
  state_.debts.push_back(debt);
  if (events_.wanted()) events_.emit(InDebt{debt.debtor, debt.total(), shortfall, town().money});
}

void MoveApplier::pay(const Debt& debt) {
  if (debt.creditors.empty()) {
    if (house().pot && debt.reason != "paid_interest") state_.pot += debt.each;
    transfer(debt.reason, debt.debtor, {}, debt.each, debt.space);
  }
  for (const Seat creditor : debt.creditors.list()) {
    transfer(debt.reason, debt.debtor, creditor, debt.each, debt.space);
  }
}

}  // namespace ply::estates
