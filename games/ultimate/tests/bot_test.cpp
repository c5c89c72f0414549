#include <gmock/gmock.h>

#include <iostream>
#include <set>

#include "games/ultimate/bot/playout.hpp"
#include "games/ultimate/tests/contest.hpp"

namespace ply::ultimate {
namespace {

constexpr int top_level = 6;

/// What new bots of a level play with seeds from 0.
std::set<std::string> choices(const Rules& rules, const State& state, int level, int seeds) {
  std::set<std::string> names;
  for (int seed = 0; seed < seeds; ++seed) {
    Bot bot(rules);
    Random random(seed);
    names.insert(name_of(bot_move(rules, bot, state, level, random)));
  }
  return names;
}

TEST(UltimateBot, EveryLevelWinsTheGameRatherThanAnotherBoard) {
  const State state = arranged(".......xx", "a1 b1 a9 b9");
  for (int level = 1; level <= top_level; ++level) {
    EXPECT_THAT(choices(make_rules<Rules>(), state, level, 10), ::testing::ElementsAre("c1"));
  }
}

TEST(UltimateBot, OnlyWeakLevelsGrabABoardAtThePriceOfTheGame) {
  // c1 wins a board, and sends O to where it completes the right-hand column.
  State state = arranged("..o..o...", "a1 b1", "g1 h1");
  state.send_to(0);
  const auto rules = make_rules<Rules>();
  EXPECT_TRUE(choices(rules, state, 2, 20).contains("c1"));
  EXPECT_FALSE(choices(rules, state, 5, 5).contains("c1"));
}

TEST(UltimateBot, PlayoutsFollowTheTiebreak) {
  const State state = arranged("ox#xo#.#x", "a1 c1 a2 b3", "b1 b2 c2 a3");
  const auto without = make_rules<Rules>();
  const auto with = make_rules<Rules>("tiebreak=true");
  Random random(1);
  EXPECT_EQ(Playout(without)(state, random), std::nullopt);
  EXPECT_EQ(Playout(with)(state, random), 0);
}

TEST(UltimateBot, OpeningsVaryWithTheSeed) {
  EXPECT_GT(choices(make_rules<Rules>(), State{}, 3, 10).size(), 3);
}

TEST(UltimateBot, TopLevelGoesOnFromItsTreeWhileAWeakerLevelAnswers) {
  const auto rules = make_rules<Rules>();
  Bot bot(rules);
  Random random(1);
  State state = after(rules, State{}, "e5");
  state.play(bot_move(rules, bot, state, top_level, random));
  state.play(bot_move(rules, bot, state, 3, random));

  Budget nothing(0);
  bot.choose(state, state.to_move, top_level, nothing, random);
  EXPECT_GT(bot.kept().visits(), 0);
}

TEST(UltimateBot, LowerLevelsChooseAsANewBotWouldWhateverCameBefore) {
  const auto rules = make_rules<Rules>();
  Bot warm(rules);
  State state;
  for (int ply = 0; ply < 24; ++ply) {
    const int level = 1 + ply / 2 % top_level;
    Random random(ply);
    Random same(ply);
    Budget budget(300);
    Budget as_much(300);
    const Move move = warm.choose(state, state.to_move, level, budget, random);
    const Move fresh = Bot(rules).choose(state, state.to_move, level, as_much, same);
    EXPECT_TRUE(level == top_level || move == fresh) << "ply " << ply;
    state.play(move);
  }
}

TEST(UltimateBot, ACarefulChildBeatsTheBeginner) {
  EXPECT_GE(contest(careful_child, 1, 200).percent(), 75);
}

/// The top level is as strong as it can be, however far ahead that puts it. It plays with a
/// twentieth of its nodes here, to save an hour.
TEST(SlowUltimateBot, EachLevelScores65To90PercentAgainstTheOneBelow) {
  const auto report = [](int level, int other) {
    const Tally tally = contest(level, other, 200, 7'500);
    std::cout << level << " against " << other << ": +" << tally.wins << " =" << tally.draws << " -"
              << tally.losses << ", " << tally.percent() << "%\n";
    return tally.percent();
  };
  EXPECT_LE(report(1, careful_child), 25);
  for (int level = 2; level <= top_level; ++level) {
    const double score = report(level, level - 1);
    EXPECT_GE(score, 65) << level;
    EXPECT_LE(score, level < top_level ? 90 : 100) << level;
  }
}

}  // namespace
}  // namespace ply::ultimate
