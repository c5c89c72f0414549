#pragma once

#include <optional>
#include <vector>

#include "games/estates/rules/position.hpp"

namespace ply::estates {

// What every level knows of bidding and bargaining. A swap is a deal without its cash, and a
// payment is the cash that `deal.seat` adds to it, negative if it asks for cash.

/// The step in which bots name sums.
inline constexpr int coin = 10;

/// A bid that is worth an entry of its own, or a pass if `limit` has been reached.
Move bid_up_to(const Position& position, int limit);

int payment_of(const Deal& deal);
Deal with_payment(Deal deal, int payment);

/// The payment that leaves the partner ahead at list value by `sweetener`, or a little more.
int list_payment(const Position& position, const Deal& swap, int sweetener);

/// Whether a trade completes a group for `deal.seat` and none for its partner.
bool only_completes_own(const Position& position, const Deal& deal);

/// The highest payment with which the partner has turned this swap down, whoever offered it.
std::optional<int> refused_payment(const Position& position, const Deal& swap);

/// Whether a seat may ask a partner without pestering: it makes one offer a turn, none in a round
/// in which the partner has refused anyone, and it waits longer after each refusal of its own.
bool may_approach(const Position& position, Seat seat, Seat partner);

/// Whether the rules allow this offer, and it betters every refused offer of the same swap.
bool is_fresh_offer(const Position& position, const Deal& deal);

/// The swaps with approachable partners that bring a seat a group, or the most of one that is
/// split three ways, for nothing or for deeds that the partner collects.
std::vector<Deal> promising_swaps(const Position& position, Seat seat);

/// The purchases from approachable partners of all that they hold of a group, of the stations or of
/// the utilities, where that completes no group yet. A partner who has said no twice, to anyone,
/// is spared them.
std::vector<Deal> speculations(const Position& position, Seat seat);

}  // namespace ply::estates
