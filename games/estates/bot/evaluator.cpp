#include "games/estates/bot/evaluator.hpp"

#include <algorithm>

namespace ply::estates {
namespace {

/// Rent is counted over this many rolls of the opponents.
constexpr int horizon = 80;
constexpr int rolls_per_lap = 6;
constexpr int mean_roll = 7;
/// The share of a developed group's profit that is credited to its deeds as they are collected.
constexpr int potential_percent = 15;
/// The share of a group's profit that counts if another group will be developed first.
constexpr int later_percent = 60;
/// Rents rise most steeply up to this many houses.
constexpr int best_house_count = 3;

int rolls_ahead(const Position& position) {
  if (position.house().rounds == 0) return horizon;
  const int rounds_left = position.house().rounds - position.state().round + 1;
  // Because of doubles, five turns have about six rolls.
  return std::min(horizon, rounds_left * (position.state().playing.size() - 1) * 6 / 5);
}

}  // namespace

Evaluator::Evaluator(const Position& position, const Odds& odds)
    : position_(position), odds_(odds), rolls_ahead_(rolls_ahead(position)) {}

int Evaluator::earnings(int space, int rent) const {
  if (position_.at(space).kind == Kind::utility) rent *= mean_roll;
  return static_cast<int>(std::int64_t{rent} * odds_.spaces[space] * rolls_ahead_ / Odds::rolls);
}

int Evaluator::lap_cost(Seat seat) const {
  int earned = 0;
  for (const int space : position_.town().deeds.without(position_.assets(seat).deeds)) {
    earned += earnings(space, position_.rent(space));
  }
  return earned * rolls_per_lap / rolls_ahead_;
}

SpaceSet Evaluator::ungrouped(SpaceSet deeds) const {
  for (const int group : position_.complete_groups(deeds)) {
    deeds = deeds.without(position_.town().groups[group].streets);
  }
  return deeds;
}

int Evaluator::sunk_cost(int sum, int percent) const {
  return sum * percent / 100 * rolls_ahead_ / horizon;
}

int Evaluator::value(const Assets& assets) const {
  const Town& town = position_.town();
  int total = assets.cash + assets.releases.size() * town.fine * 3 / 5;
  for (const int space : assets.deeds) total += deed_value(space, assets.deeds);

  const IndexSet complete = position_.complete_groups(assets.deeds);
  for (const int group : IndexSet::below(static_cast<int>(town.groups.size())).without(complete)) {
    total += group_potential(group, assets.deeds);
  }
  if (complete.empty()) return total;

  // A complete group is never valued below its potential, however little cash its owner has.
  int floor = 0;
  for (const int group : complete) floor += group_potential(group, assets.deeds);
  return total + floor +
         building_profit(complete, funds_of(assets)) * (100 - potential_percent) / 100;
}

int Evaluator::funds_of(const Assets& assets) const {
  const SpaceSet spare = ungrouped(assets.deeds);
  int funds = assets.cash + position_.mortgage_value(spare) + position_.town().salary;
  for (const int space : assets.deeds.without(spare)) {
    if (position_.is_mortgaged(space)) funds -= position_.at(space).lift_cost();
  }
  return funds;
}

Assets Evaluator::assets_after(const Deal& deal) const {
  Assets after = position_.assets(deal.seat);
  after.remove(deal.gives);
  after.add(deal.gets);
  after.cash -= position_.interest_on(deal.gets.deeds);
  return after;
}

int Evaluator::gain(const Deal& deal) const {
  return value(assets_after(deal)) - value(position_.assets(deal.seat));
}

int Evaluator::later_gain(const Deal& deal) const {
  const IndexSet fresh = position_.completed_by(deal);
  const Assets after = assets_after(deal);
  const IndexSet complete = position_.complete_groups(after.deeds);
  if (fresh.empty() || complete.size() < 2) return 0;

  // Each new group is built up in its turn, with the rent of the others to pay for it.
  const int funds = funds_of(after);
  int rents = 0;
  for (const int space : position_.assets(deal.seat).deeds) {
    rents += earnings(space, position_.rent(space));
  }
  int in_turn = 0;
  for (const int group : fresh)
    in_turn += building_profit(IndexSet::only(group), funds + rents / 2);
  const int counted =
      building_profit(complete, funds) - building_profit(complete.without(fresh), funds);
  return std::max(0, in_turn * later_percent / 100 - counted);
}

int Evaluator::liquidity_cost(const Deal& deal) const {
  const int lap = lap_cost(deal.seat) - position_.town().salary;
  const auto shortfall = [&](const Assets& assets) {
    return std::max(0, 2 * lap - assets.cash - position_.mortgage_value(ungrouped(assets.deeds)));
  };
  // Buildings that must be sold to pay a rent bring only half their cost.
  return std::max(0, shortfall(assets_after(deal)) - shortfall(position_.assets(deal.seat)));
}

int Evaluator::deed_value(int space, SpaceSet deeds) const {
  const Space& deed = position_.at(space);
  const int owing = position_.is_mortgaged(space) ? deed.lift_cost() : 0;
  return deed.price - sunk_cost(deed.price, 15) - owing +
         earnings(space, position_.table_rent(space, deeds));
}

int Evaluator::group_potential(int group, SpaceSet deeds) const {
  const SpaceSet streets = position_.town().groups[group].streets;
  const int held = (streets & deeds).size();
  if (held == 0) return 0;
  const int potential =
      std::max(0, build_plan(group, 0, best_house_count).profit) * potential_percent / 100;
  return potential * held * held / (streets.size() * streets.size());
}

Evaluator::BuildPlan Evaluator::build_plan(int group, int from, int to) const {
  BuildPlan plan{group, to};
  for (const int space : position_.town().groups[group].streets) {
    const Space& street = position_.at(space);
    plan.cost += (to - from) * street.house_cost;
    const int rent_before = from == 0 ? street.group_rent : street.rent[from];
    plan.profit += earnings(space, street.rent[to] - rent_before);
  }
  plan.profit -= sunk_cost(plan.cost, 50);
  return plan;
}

/// Repeatedly spends `funds` on the plan with the best return. The last plan counts in proportion
/// to the part of it that is paid.
int Evaluator::building_profit(IndexSet groups, int funds) const {
  std::array<int, patterns.size()> levels{};
  for (const int group : groups) {
    levels[group] = position_.most_buildings(position_.town().groups[group].streets.first());
  }
  int profit = 0;
  while (funds > 0) {
    BuildPlan best{.cost = 1};
    for (const int group : groups) {
      for (int level = levels[group] + 1; level <= hotel; ++level) {
        const BuildPlan plan = build_plan(group, levels[group], level);
        const bool is_within_reach = plan.cost <= 2 * funds || level == levels[group] + 1;
        if (is_within_reach &&
            std::int64_t{plan.profit} * best.cost > std::int64_t{best.profit} * plan.cost) {
          best = plan;
        }
      }
    }
    if (best.profit == 0) break;
    profit += static_cast<int>(std::int64_t{best.profit} * std::min(funds, best.cost) / best.cost);
    funds -= best.cost;
    levels[best.group] = best.level;
  }
  return profit;
}

}  // namespace ply::estates
