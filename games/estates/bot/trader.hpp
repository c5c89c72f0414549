#pragma once

#include <optional>

#include "engine/search/budget.hpp"
#include "games/estates/bot/appraiser.hpp"
#include "games/estates/bot/temperament.hpp"

namespace ply::estates {

/// Judges, counters and proposes trades for one seat, by what they give both sides. Each deal that
/// it appraises while looking for an offer is one node.
class Trader {
 public:
  Trader(const Position& position, const Appraiser& appraiser, const Temperament& temperament,
         Budget& budget);

  Move answer(const Offer& offer);
  std::optional<Move> propose(Seat seat);
  /// An offer a little above list price for deeds that are clearly worth more to the seat.
  std::optional<Move> speculate(Seat seat, int spare_cash);
  /// A sale that saves a debtor from bankruptcy, and that the buyer should welcome.
  std::optional<Move> rescue(Seat seat);

 private:
  /// The gain of `deal.seat`, less what it grudges the partner. A deal is good if this is positive.
  int advantage(const Deal& deal) const;
  /// The highest payment that leaves the swap good for `swap.seat`.
  std::optional<int> ceiling(const Deal& swap);
  std::optional<Deal> priced(const Deal& swap);

  const Position& position_;
  const Appraiser& appraiser_;
  int envy_;
  Budget& budget_;
};

}  // namespace ply::estates
