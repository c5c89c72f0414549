#pragma once

#include <optional>

#include "engine/search/budget.hpp"
#include "games/estates/bot/evaluator.hpp"
#include "games/estates/bot/play_style.hpp"

namespace ply::estates {

/// Answers and proposes trades for one seat, by what they give both sides. Each deal that it
/// evaluates while looking for an offer costs one node.
class Trader {
 public:
  Trader(const Position& position, const Evaluator& evaluator, const PlayStyle& style,
         Budget& budget);

  Move answer(const Offer& offer);
  std::optional<Move> propose(Seat seat);
  /// An offer a little above list price for deeds that are clearly worth more to the seat.
  std::optional<Move> buy_early(Seat seat, int spare_cash);
  /// A sale that saves a debtor from bankruptcy, and that the buyer should welcome.
  std::optional<Move> sell_to_pay_debt(Seat seat);

 private:
  /// The gain of `deal.seat`, less a share of the partner's gain. A deal is good if this is
  /// positive.
  int advantage(const Deal& deal) const;
  /// The highest payment that leaves the swap good for `swap.seat`.
  std::optional<int> max_payment_for(const Deal& swap);
  std::optional<Deal> priced(const Deal& swap);

  const Position& position_;
  const Evaluator& evaluator_;
  int rival_weight_;
  Budget& budget_;
};

}  // namespace ply::estates
