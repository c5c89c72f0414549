// The Markov chain of one token, run from the start until it settles.

#include "games/estates/bot/odds.hpp"

#include <utility>
#include <vector>

#include "games/estates/state.hpp"

namespace ply::estates {
namespace {

using Probability = std::int64_t;

constexpr Probability certainty = Probability{1} << 40U;
constexpr int rolls_to_settle = 100;
/// A longer chain of cards that each lead to another is too rare to count.
constexpr int longest_card_chain = 4;

/// The probability that a token is on each space. Nobody stays on go-to-jail, so that space means
/// being in jail.
using BySpace = std::array<Probability, space_count>;

BySpace after_cards(const Town& town, BySpace landed) {
  BySpace rested{};
  for (int link = 0; link < longest_card_chain; ++link) {
    const BySpace drawing = std::exchange(landed, {});
    for (int space = 0; space < space_count; ++space) {
      const auto deck = town.spaces[space].deck;
      if (!deck || drawing[space] == 0) {
        rested[space] += drawing[space];
        continue;
      }
      const std::vector<Card>& cards = town.decks[*deck].cards;
      for (const Card& card : cards) {
        const auto next = town.destination(card, space);
        (next ? landed[*next] : rested[space]) += drawing[space] / std::ssize(cards);
      }
    }
  }
  for (int space = 0; space < space_count; ++space) rested[space] += landed[space];
  return rested;
}

struct Distribution {
  std::array<BySpace, doubles_to_jail> free{};      ///< By the doubles rolled in a row.
  std::array<Probability, tries_in_jail> jailed{};  ///< By the tries missed.
};

void roll_freely(const BySpace& from, int doubles, Distribution& next) {
  for (int space = 0; space < space_count; ++space) {
    const Probability share = from[space] / 36;
    for (int first = 1; first <= 6; ++first) {
      for (int second = 1; second < first; ++second) {
        next.free[0][(space + first + second) % space_count] += 2 * share;
      }
      if (doubles + 1 == doubles_to_jail) {
        next.jailed[0] += share;
      } else {
        next.free[doubles + 1][(space + 2 * first) % space_count] += share;
      }
    }
  }
}

void roll_in_jail(Probability probability, int misses, Distribution& next) {
  for (int first = 1; first <= 6; ++first) {
    for (int second = 1; second <= 6; ++second) {
      const bool leaves = first == second || misses + 1 == tries_in_jail;
      (leaves ? next.free[0][jail_space + first + second] : next.jailed[misses + 1]) +=
          probability / 36;
    }
  }
}

Distribution after_roll(const Town& town, JailPolicy policy, Distribution now) {
  if (policy == JailPolicy::pay_at_once) now.free[0][jail_space] += std::exchange(now.jailed[0], 0);
  Distribution next;
  for (int doubles = 0; doubles < doubles_to_jail; ++doubles) {
    roll_freely(now.free[doubles], doubles, next);
  }
  for (int misses = 0; misses < tries_in_jail; ++misses) {
    roll_in_jail(now.jailed[misses], misses, next);
  }
  for (BySpace& tokens : next.free) {
    tokens = after_cards(town, tokens);
    next.jailed[0] += std::exchange(tokens[go_to_jail_space], 0);
  }
  return next;
}

int per_million(Probability probability) {
  return static_cast<int>((probability * Odds::rolls + certainty / 2) / certainty);
}

}  // namespace

Odds landing_odds(const Town& town, JailPolicy policy) {
  Distribution distribution;
  distribution.free[0][start_space] = certainty;
  for (int roll = 0; roll < rolls_to_settle; ++roll)
    distribution = after_roll(town, policy, distribution);

  Odds odds;
  for (const BySpace& tokens : distribution.free) {
    for (int space = 0; space < space_count; ++space)
      odds.spaces[space] += per_million(tokens[space]);
  }
  for (const Probability probability : distribution.jailed)
    odds.in_jail += per_million(probability);
  return odds;
}

}  // namespace ply::estates
