#include "games/ludo/bot.hpp"

#include <gmock/gmock.h>

#include "games/ludo/tests/playing.hpp"
#include "tests/support/bot_match.hpp"
#include "tests/support/scratch.hpp"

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
  const TestGame game("tokens=2", position);
  const Bot bot(game.rules);
  Random random(1);
  const Move move = level_strategy(game.rules, bot, level)(game.state, game.state.seat, random);
  return game.rules.move_text(game.state, move);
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

TEST(LudoBot, SharpPlaysByLoadedWeightsAndKeepsThemAfterBadOnes) {
  const TestGame game("tokens=2", "2.12/40.y 0 move:2");
  Bot bot(game.rules);
  const auto captures = [&] {
    Random random(1);
    return level_strategy(game.rules, bot, sharp)(game.state, 0, random) == Move::advance(1);
  };
  const auto with_first = [](std::string text) {
    for (int index = 1; index < Weights::count; ++index) text += ", 0";
    return text;
  };
  // With a negative weight for being on the track, a capture helps its victim.
  must(bot.load_weights(with_first("-100000")));
  EXPECT_FALSE(captures());
  for (const std::string& text :
       {std::string(), std::string("1, 2"), with_first("1, 2"), with_first("one"),
        with_first("100001"), with_first("-2147483648")}) {
    EXPECT_EQ(bot.load_weights(text), fail("bad_weights", {{"game", "ludo"}})) << text;
  }
  EXPECT_FALSE(captures());
  must(bot.load_weights(testing::contents_of(PLYBOARD_SOURCE_DIR "/games/ludo/data/weights.txt")));
  EXPECT_TRUE(captures());
}

TEST(LudoBot, GentleLosesToRandomMoversAndCarefulBeatsThem) {
  EXPECT_THAT(win_rate(gentle, random_movers, 200), lies_within(0, 15));
  EXPECT_THAT(win_rate(careful, random_movers, 200), lies_within(59, 100));
}

TEST(SlowLudoBot, GentleAndCarefulHaveTheManualsWinRates) {
  EXPECT_THAT(win_rate(gentle, random_movers, 20'000), lies_within(3, 5.5));
  EXPECT_THAT(win_rate(careful, random_movers, 20'000), lies_within(73.5, 78));
}

TEST(SlowLudoBot, SharpWinsAboutThreeGamesInFourAgainstRandomMovers) {
  EXPECT_THAT(win_rate(sharp, random_movers, 1'000), lies_within(67, 83));
}

TEST(SlowLudoBot, SharpWinsMoreThanItsShareAgainstCareful) {
  EXPECT_THAT(win_rate(sharp, careful, 4'000), lies_within(27, 100));
}

}  // namespace
}  // namespace ply::ludo
