#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "games/estates/bot/trader.hpp"

namespace ply::estates {

/// Makes one decision for level 2 or 3, by the evaluator's figures.
class Investor {
 public:
  Investor(const Position& position, const Odds& odds, const PlayStyle& style, Seat seat,
           Budget& budget, Random& random);

  Move choose();

 private:
  int cash() const { return position_.cash(seat_); }
  SpaceSet deeds() const { return position_.assets(seat_).deeds; }
  /// The cash that it can spend above its reserve. If its style borrows, that includes mortgages.
  int funds() const;

  /// The most that it would pay the bank for a deed.
  int limit(int space) const;
  Move buy_or_decline() const;
  Move bid() const;
  Move leave_jail() const;
  Move pay_debt();

  /// The next step of lifting mortgages and building, if any is worth taking.
  std::optional<Move> improve() const;
  std::optional<Move> best_building() const;
  std::optional<Move> best_lift(SpaceSet among, int spare) const;
  /// `move` if the cash is there, and otherwise a mortgage towards it.
  Move afford(const Move& move, int cash_needed) const;
  /// The sale or mortgage among `spaces` that gives up the least rent for its cash.
  std::optional<Move> cheapest_cash(SpaceSet spaces) const;
  int rent_lost(const Move& move) const;

  const Position& position_;
  const PlayStyle& style_;
  Seat seat_;
  Random& random_;
  Evaluator evaluator_;
  Trader trader_;
  int reserve_;
};

}  // namespace ply::estates
