#pragma once

#include <array>
#include <cstdint>

#include "engine/core/seat.hpp"
#include "games/estates/town.hpp"

namespace ply::estates {

/// The assets that a player holds, or hands over in a trade.
struct Assets {
  SpaceSet deeds{};
  int cash = 0;
  IndexSet releases{};  ///< Release cards, by the number of their deck.

  bool empty() const { return *this == Assets{}; }

  void add(const Assets& more) {
    deeds |= more.deeds;
    cash += more.cash;
    releases |= more.releases;
  }

  void remove(const Assets& part) {
    deeds = deeds.without(part.deeds);
    cash -= part.cash;
    releases = releases.without(part.releases);
  }

  bool operator==(const Assets&) const = default;
};
BOOST_DESCRIBE_STRUCT(Assets, (), (deeds, cash, releases))

/// A trade as one of its two parties sees it.
struct Deal {
  Seat seat = 0;
  Seat partner = 0;
  Assets gives{};
  Assets gets{};

  /// The same trade as the partner sees it.
  Deal reversed() const { return {partner, seat, gets, gives}; }

  bool operator==(const Deal&) const = default;
};

enum class Action : std::uint8_t {
  roll,
  end,
  pay_fine,
  use_card,
  buy,
  decline,
  pass,
  keep,
  bankrupt,
  // These name a space:
  build,
  sell,
  sell_all,
  mortgage,
  lift,
  // These have a sum, the id of an offer and a deal, in that order:
  bid,
  accept,
  offer,
  // These are chance's moves. They have a space, a card's index and the dice, in that order:
  deal,
  card,
  dice
};

constexpr bool names_deed(Action action) {
  return (action >= Action::build && action <= Action::lift) || action == Action::deal;
}

using Dice = std::array<int, 2>;

struct Move {
  Action action = Action::roll;
  int number = 0;
  Dice dice{};
  Deal deal{};

  static Move offering(const Deal& deal) { return {.action = Action::offer, .deal = deal}; }

  bool operator==(const Move&) const = default;
};

}  // namespace ply::estates
