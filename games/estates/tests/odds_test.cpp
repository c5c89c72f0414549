// Landing frequencies on a nameless town of the traditional layout.

#include <gmock/gmock.h>

#include "games/estates/tests/files.hpp"
#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

/// Per cent of rolls that end on spaces 0, 1, 7, 24 and 39, visiting the jail, and in it.
using Frequencies = std::array<double, 7>;
constexpr Frequencies when_paying{3.096, 2.131, 0.865, 3.186, 2.626, 2.270, 3.950};
constexpr Frequencies when_staying{2.918, 2.010, 0.816, 2.995, 2.486, 2.142, 9.386};

void expect_frequencies(const Odds& odds, const Frequencies& expected, double tolerance) {
  const std::array found{odds.spaces[0],  odds.spaces[1],  odds.spaces[7], odds.spaces[24],
                         odds.spaces[39], odds.spaces[10], odds.in_jail};
  for (std::size_t index = 0; index < found.size(); ++index) {
    EXPECT_NEAR(100.0 * found[index] / Odds::rolls, expected[index], tolerance) << index;
  }
}

/// Counts where the rules themselves leave the tokens. Nobody buys, and nobody is short of cash.
Odds counted_odds(JailPolicy policy, int rolls) {
  const GameInfo& info = Rules::info();
  const Settings settings{{"town", game_file("tests/traditional.json")}, {"auctions", "off"}};
  const Rules rules = must(Rules::create({must(resolve_options(info.options, {}, settings, 2))}));
  State state = rules.start();
  const Position position(rules, state);
  Events<Event> no_events;
  Random random(1);
  std::vector<Outcome<Move>> outcomes;
  Odds odds;
  for (int roll = 0; roll < rolls; ++roll) {
    const Seat seat = state.mover;
    const bool pays = state.players[seat].is_jailed && policy == JailPolicy::pay_at_once;
    rules.apply(state, seat, {pays ? Action::pay_fine : Action::roll}, no_events);
    while (rules.turn(state).is_chance()) {
      outcomes.clear();
      rules.outcomes(state, outcomes);
      rules.apply(state, chance_actor, random.pick(outcomes).move, no_events);
    }
    if (position.pending().question == Question::buy) {
      rules.apply(state, seat, {Action::decline}, no_events);
    }
    ++(state.players[seat].is_jailed ? odds.in_jail : odds.spaces[state.players[seat].space]);
  }
  const auto scale = [&](int& count) {
    count = static_cast<int>(std::int64_t{count} * Odds::rolls / rolls);
  };
  std::ranges::for_each(odds.spaces, scale);
  scale(odds.in_jail);
  return odds;
}

TEST(Odds, AgreeWithTheKnownValuesToTheLastDigit) {
  const Town town = must(parse_town(game_file("tests/traditional.json")));
  expect_frequencies(landing_odds(town, JailPolicy::pay_at_once), when_paying, 0.0007);
  expect_frequencies(landing_odds(town, JailPolicy::stay), when_staying, 0.0007);
}

TEST(Odds, AgreeWithSimulatedPlay) {
  expect_frequencies(counted_odds(JailPolicy::stay, 60'000), when_staying, 0.5);
}

TEST(SlowOdds, AgreeWithSimulatedPlay) {
  expect_frequencies(counted_odds(JailPolicy::pay_at_once, 10'000'000), when_paying, 0.04);
  expect_frequencies(counted_odds(JailPolicy::stay, 10'000'000), when_staying, 0.04);
}

}  // namespace
}  // namespace ply::estates
