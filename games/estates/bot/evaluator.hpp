#pragma once

#include "games/estates/bot/odds.hpp"
#include "games/estates/rules/position.hpp"

namespace ply::estates {

/// Values assets in money: their face value, plus the rent that they will earn once their owner has
/// built with the cash that it has.
class Evaluator {
 public:
  Evaluator(const Position& position, const Odds& odds);

  int value(const Assets& assets) const;
  /// The gain of `deal.seat` from a trade, which need not be legal.
  int gain(const Deal& deal) const;

  /// The further, long-run gain from the groups that a trade completes for `deal.seat`. `gain`
  /// counts only what today's funds can build, and an earlier group may use all of those.
  int later_gain(const Deal& deal) const;
  /// The cost to `deal.seat` of being less able, after a trade, to pay the rents ahead of it.
  int liquidity_cost(const Deal& deal) const;

  /// The expected income from a rent on `space`, over the rolls that the evaluator looks ahead.
  int earnings(int space, int rent) const;
  /// The rent that a seat can expect to pay in one lap.
  int lap_cost(Seat seat) const;
  /// Those of `deeds` that are in no complete group.
  SpaceSet ungrouped(SpaceSet deeds) const;

 private:
  /// Building on a whole group, from one level to a higher one.
  struct BuildPlan {
    int group = 0;
    int level = 0;
    int cost = 0;
    int profit = 0;
  };

  Assets assets_after(const Deal& deal) const;
  /// The cash that could go into building, now or with the next salary.
  int funds_of(const Assets& assets) const;
  int deed_value(int space, SpaceSet deeds) const;
  int group_potential(int group, SpaceSet deeds) const;
  BuildPlan build_plan(int group, int from, int to) const;
  int building_profit(IndexSet groups, int funds) const;
  /// The part of `sum` that is lost by spending it. It shrinks near a round limit, where net worth
  /// counts everything at cost.
  int sunk_cost(int sum, int percent) const;

  const Position& position_;
  const Odds& odds_;
  int rolls_ahead_;
};

}  // namespace ply::estates
