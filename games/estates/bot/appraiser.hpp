#pragma once

#include "games/estates/bot/odds.hpp"
#include "games/estates/rules/position.hpp"

namespace ply::estates {

/// Puts a sum of money on holdings: what they are worth on paper, and the rent that they will earn
/// once their holder has built with the cash that it has.
class Appraiser {
 public:
  Appraiser(const Position& position, const Odds& odds);

  int worth(const Assets& assets) const;
  /// What `deal.seat` gains by a trade, which need not be a legal one.
  int gain(const Deal& deal) const;

  /// What the groups that a trade completes for `deal.seat` add to its gain in the long run. `gain`
  /// counts only what today's funds can build, and an earlier group may be taking all of those.
  int later_gain(const Deal& deal) const;
  /// What it costs `deal.seat` that a trade leaves it less able to pay the rents ahead of it.
  int exposure(const Deal& deal) const;

  /// What a rent on `space` earns while the appraiser looks ahead.
  int earnings(int space, int rent) const;
  /// The rent that a seat can expect to pay in one lap.
  int lap_cost(Seat seat) const;
  /// Those of `deeds` that are in no complete group.
  SpaceSet loose(SpaceSet deeds) const;

 private:
  /// Building on a whole group, from one level to a higher one.
  struct Project {
    int group = 0;
    int level = 0;
    int cost = 0;
    int profit = 0;
  };

  Assets assets_after(const Deal& deal) const;
  /// What could go into building now or with the next salary.
  int funds_of(const Assets& assets) const;
  int deed_worth(int space, SpaceSet deeds) const;
  int hope(int group, SpaceSet deeds) const;
  Project project(int group, int from, int to) const;
  int building_profit(IndexSet groups, int funds) const;
  /// Money that is sunk is lost only so far as the game goes on: at a round limit it all counts.
  int write_off(int sum, int percent) const;

  const Position& position_;
  const Odds& odds_;
  int rolls_ahead_;
};

}  // namespace ply::estates
