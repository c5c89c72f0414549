#include "games/estates/bot/trader.hpp"

#include <algorithm>

#include "games/estates/bot/haggling.hpp"

namespace ply::estates {

Trader::Trader(const Position& position, const Appraiser& appraiser, const Temperament& temperament,
               Budget& budget)
    : position_(position), appraiser_(appraiser), envy_(temperament.envy), budget_(budget) {
  // With no third seat to gain on, a partner's gain is nearly all one's own loss.
  if (position.state().playing.size() == 2) envy_ += envy_ / 8;
}

int Trader::advantage(const Deal& deal) const {
  const auto whole_gain = [&](const Deal& side) {
    return appraiser_.gain(side) + appraiser_.later_gain(side);
  };
  const std::int64_t partners_gain = std::max(0, whole_gain(deal.reversed()));
  // A bot counts on a rival's later building in full, and on its own by half.
  const int own_gain = (appraiser_.gain(deal) + whole_gain(deal)) / 2 - appraiser_.exposure(deal);
  return own_gain - static_cast<int>(partners_gain * envy_ / 100);
}

std::optional<int> Trader::ceiling(const Deal& swap) {
  const auto spare_coins = [&](const Deal& side) {
    return (position_.cash(side.seat) - position_.interest_on(side.gets.deeds)) / coin;
  };
  const auto is_good = [&](int coins) {
    return budget_.spend() && advantage(with_payment(swap, coins * coin)) > 0;
  };
  int good = -spare_coins(swap.reversed());
  int bad = spare_coins(swap) + 1;
  if (good >= bad || !is_good(good)) return std::nullopt;
  while (bad - good > 1) {
    const int middle = good + (bad - good) / 2;
    (is_good(middle) ? good : bad) = middle;
  }
  return good * coin;
}

/// Many players go by list value, so a swap is first tried at that. After a refusal, or where that
/// would not do, the two sides share what the swap gains them.
std::optional<Deal> Trader::priced(const Deal& swap) {
  const auto most = ceiling(swap);
  if (!most) return std::nullopt;
  const auto refused = refused_payment(position_, swap);
  const int at_list = list_payment(position_, swap, coin);
  if (!refused && at_list <= *most && !only_completes_own(position_, swap)) {
    return with_payment(swap, at_list);
  }
  const auto partners_most = ceiling(swap.reversed());
  if (!partners_most || -*partners_most > *most) return std::nullopt;
  const int least = std::max(-*partners_most, refused ? *refused + 2 * coin : -*partners_most);
  if (least > *most) return std::nullopt;
  return with_payment(swap, least + (*most - least) / (3 * coin) * coin);
}

Move Trader::answer(const Offer& offer) {
  const Deal deal = offer.deal.reversed();
  const Move acceptance{Action::accept, offer.id};
  if (advantage(deal) > 0 && position_.allows(deal.seat, acceptance)) return acceptance;
  if (offer.is_counter) return {Action::decline};

  const auto most = ceiling(deal);
  if (!most) return {Action::decline};
  const Deal counter = with_payment(deal, *most - coin);
  const bool has_a_chance = appraiser_.gain(counter.reversed()) > 0;
  if (!has_a_chance || advantage(counter) <= 0 || !is_fresh_offer(position_, counter)) {
    return {Action::decline};
  }
  return Move::offering(counter);
}

std::optional<Move> Trader::propose(Seat seat) {
  std::optional<Move> best;
  int best_advantage = 0;
  for (const Deal& swap : promising_swaps(position_, seat)) {
    const auto deal = priced(swap);
    if (!deal || !is_fresh_offer(position_, *deal)) continue;
    if (const int found = advantage(*deal); found > best_advantage) {
      best_advantage = found;
      best = Move::offering(*deal);
    }
  }
  return best;
}

std::optional<Move> Trader::speculate(Seat seat, int spare_cash) {
  std::optional<Move> best;
  int best_gain = 2 * coin;
  for (const Deal& purchase : speculations(position_, seat)) {
    const Deal deal = with_payment(purchase, list_payment(position_, purchase, coin));
    if (deal.gives.cash > spare_cash || !is_fresh_offer(position_, deal)) continue;
    if (!budget_.spend()) break;
    const int gain = appraiser_.gain(deal);
    if (gain > best_gain && advantage(deal) > 0) {
      best_gain = gain;
      best = Move::offering(deal);
    }
  }
  return best;
}

std::optional<Move> Trader::rescue(Seat seat) {
  const int missing = position_.owed(seat) - position_.means(seat);
  for (const Seat partner : position_.partners(seat).list()) {
    if (!may_approach(position_, seat, partner)) continue;
    for (const int space : position_.tradable(seat).deeds) {
      const SpaceSet deed = SpaceSet::only(space);
      const int price =
          std::max(missing + position_.mortgage_value(deed), position_.list_value({deed}));
      const Deal sale{seat, partner, {deed}, {.cash = price}};
      if (is_fresh_offer(position_, sale) && budget_.spend() && advantage(sale.reversed()) > 0) {
        return Move::offering(sale);
      }
    }
  }
  return std::nullopt;
}

}  // namespace ply::estates
