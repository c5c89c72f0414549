#include "games/ludo/bot.hpp"

#include <gmock/gmock.h>

#include "games/ludo/tests/playing.hpp"
#include "tests/support/bot_match.hpp"

namespace ply::ludo {
namespace {

using testing::lies_within;

constexpr int gentle = 1;
constexpr int careful = 2;
constexpr int sharp = 3;

/// Also checks that the level's nodes are enough for its whole search.
testing::Strategy<Rules> level_strategy(const Rules& rules, const Bot& bot, int level) {
  return [&rules, &bot, level](const State& state, Seat seat, Random& random) {
    Budget budget(Bot::levels(rules)[level - 1].nodes);
    const Move move = bot.choose(state, seat, level, budget, random);
    EXPECT_FALSE(budget.exhausted()) << rules.position_text(state);
    return move;
  };
}

std::string choice(int level, std::string_view position) {
  const Table table("tokens=2", position);
  const Bot bot(table.rules);
  Random random(1);
  const Move move = level_strategy(table.rules, bot, level)(table.state, table.state.seat, random);
  return table.rules.move_text(table.state, move);
}

constexpr std::optional<int> random_movers;

/// The win rate of `level` against three opponents in classic games. An equal share is 25%.
Interval win_rate(int level, std::optional<int> opponents_level, int games) {
  const auto rules = make_rules<Rules>();
  const Bot bot(rules);
  const auto opponents = opponents_level ? level_strategy(rules, bot, *opponents_level)
                                         : testing::random_strategy(rules);
  return testing::play_match(rules, level_strategy(rules, bot, level), opponents,
                             {.games = games, .seats = colours})
      .win_rate();
}

TEST(LudoBot, GentleCapturesElseEntersElseMovesTheRearmost) {
  EXPECT_EQ(choice(1, "y.24/4.y 0 move:6"), "t2");
  EXPECT_EQ(choice(1, "y.23/4.y 0 move:6"), "enter");
  EXPECT_EQ(choice(1, "23.9/4.y 0 move:3"), "t2");
}

TEST(LudoBot, BetterLevelsCaptureAndFlee) {
  for (const int level : {2, 3}) {
    EXPECT_EQ(choice(level, "2.12/40.y 0 move:2"), "t2") << "captures at level " << level;
    EXPECT_EQ(choice(level, "2.45/16.y 0 move:2"), "t2") << "flees to a star at level " << level;
  }
}

TEST(LudoBot, GentleLosesToRandomMoversAndCarefulBeatsThem) {
  EXPECT_THAT(win_rate(gentle, random_movers, 200), lies_within(0, 18));
  EXPECT_THAT(win_rate(careful, random_movers, 200), lies_within(55, 100));
}

TEST(SlowLudoBot, GentleAndCarefulHaveTheManualsWinRates) {
  EXPECT_THAT(win_rate(gentle, random_movers, 20'000), lies_within(3, 5.5));
  EXPECT_THAT(win_rate(careful, random_movers, 20'000), lies_within(73.5, 78));
}

TEST(SlowLudoBot, SharpWinsAboutThreeGamesInFourAgainstRandomMovers) {
  EXPECT_THAT(win_rate(sharp, random_movers, 1'000), lies_within(67, 83));
}

TEST(SlowLudoBot, SharpWinsMoreThanItsShareAgainstCareful) {
  EXPECT_THAT(win_rate(sharp, careful, 4'000), lies_within(26, 100));
}

}  // namespace
}  // namespace ply::ludo
