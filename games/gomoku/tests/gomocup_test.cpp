#include "games/gomoku/protocols/gomocup.hpp"

#include <gmock/gmock.h>

#include "engine/match/any_match.hpp"
#include "games/gomoku/protocols/gomocup_player.hpp"
#include "games/gomoku/tests/playing.hpp"
#include "games/registry.hpp"
#include "tests/support/scripted_channel.hpp"

namespace ply::gomoku {
namespace {

using ::testing::ElementsAre;
using testing::Lines;
using ::testing::MatchesRegex;
using testing::ScriptedChannel;
using ::testing::StartsWith;
using testing::ticking_clock;

Lines replies_to(const std::string& commands) {
  ScriptedChannel manager("INFO timeout_turn 25|" + commands);
  serve_gomocup(manager, {ticking_clock, "1.2"});
  return manager.received();
}

auto is_point() {
  return MatchesRegex("[0-9]+,[0-9]+");
}

TEST(GomocupEngine, PlaysFromBeginAndTurn) {
  EXPECT_THAT(replies_to("ABOUT|start 15\r||BEGIN|TURN 7, 8|RESTART|TURN 7,7|END|BEGIN"),
              ElementsAre(StartsWith("name=\"Plyboard\", version=\"1.2\""), "OK", "7,7", is_point(),
                          "OK", is_point()));
}

TEST(GomocupEngine, KnowsItsOwnStonesOnABoard) {
  EXPECT_THAT(
      replies_to("START 20|BOARD|0,0,2|19,0,1|1,0,2|19,1,1|2,0,2|19,2,1|3,0,2|19,3,1|9,9,2|DONE"),
      ElementsAre("OK", "19,4"));
}

TEST(GomocupEngine, FollowsTheRuleThatItIsGiven) {
  const std::string board =
      "BOARD|4,7,1|0,0,2|5,7,1|1,0,2|6,7,1|2,0,2|8,7,1|3,0,2|9,7,1|14,14,2|DONE";
  EXPECT_EQ(replies_to("START 15|INFO rule 0|" + board).back(), "7,7");
  EXPECT_EQ(replies_to("START 15|INFO rule 1|" + board).back(), "4,0");
  EXPECT_EQ(replies_to("START 15|INFO rule 4|YX" + board + "|YXSHOWFORBID").back(), "FORBID 0707.");
}

TEST(GomocupEngine, SaysWhatIsWrongAndGoesOn) {
  const auto is_error = StartsWith("ERROR");
  EXPECT_THAT(replies_to("BEGIN|START 99|RECTSTART 15,20|START 15|DANCE|INFO mood good|TURN 15,0|"
                         "BOARD|1,1,1|1,1,2|DONE|BEGIN|TURN 7,7|TAKEBACK 0,0|TAKEBACK 7,7|BEGIN"),
              ElementsAre(is_error, is_error, is_error, "OK", StartsWith("UNKNOWN"), is_error,
                          is_error, "7,7", is_error, is_error, "OK", "7,7"));
}

TEST(GomocupEngine, PlaysEachPartOfSwap2) {
  EXPECT_THAT(replies_to("START 15|SWAP2BOARD|DONE").back(),
              MatchesRegex("[0-9]+,[0-9]+ [0-9]+,[0-9]+ [0-9]+,[0-9]+"));
  EXPECT_EQ(replies_to("START 15|SWAP2BOARD|7,7|0,0|8,8|DONE").back(), "SWAP");
  EXPECT_THAT(replies_to("START 15|SWAP2BOARD|0,0|7,7|14,14|8,8|0,14|DONE").back(), is_point());
}

TEST(GomocupEngine, StopsBeforeItsTimeIsUp) {
  const auto ticks = [](const std::string& limits) {
    const double began = ticking_clock();
    replies_to("START 15|" + limits + "|BOARD|3,3,2|DONE");
    return ticking_clock() - began;
  };
  EXPECT_THAT(ticks("INFO timeout_turn 60"),
              ::testing::AllOf(::testing::Gt(30), ::testing::Lt(60)));
  EXPECT_LT(ticks("INFO timeout_turn 30000|INFO timeout_match 9000|INFO time_left 400"), 40);
}

/// The replies to a search of a minute, and how long it took.
std::pair<Lines, double> long_search(const std::string& before, const std::string& during) {
  const double began = ticking_clock();
  Lines replies =
      replies_to("START 15|INFO timeout_turn 60000|" + before + "|BOARD|3,3,2|DONE|" + during);
  return {std::move(replies), ticking_clock() - began};
}

TEST(GomocupEngine, EndsASearchAtOnceWithoutAMove) {
  for (const char* during : {"...|END", "...|INFO time_left 5|ABOUT|end\r|BEGIN"}) {
    const auto [replies, ticks] = long_search("", during);
    EXPECT_THAT(replies, ElementsAre("OK")) << during;
    EXPECT_LT(ticks, 100);
  }
  EXPECT_THAT(replies_to("START 15|INFO timeout_turn 60000|SWAP2BOARD|7,7|7,8|9,9|DONE|...|END"),
              ElementsAre("OK"));
}

TEST(GomocupEngine, GivesAScriptThatEndsItsLastMoveSoon) {
  const auto [replies, ticks] = long_search("", "END");
  EXPECT_THAT(replies, ElementsAre("OK", is_point()));
  EXPECT_LT(ticks, 1'000);
}

TEST(GomocupEngine, MovesAtOnceWhenToldToStopAndThenObeysWhatCameMeanwhile) {
  for (const char* during : {"...|yxstop|ABOUT", "yxstop|ABOUT", "...|ABOUT|INFO timeout_turn 0"}) {
    const auto [replies, ticks] = long_search("", during);
    EXPECT_THAT(replies, ElementsAre("OK", is_point(), StartsWith("name="))) << during;
    EXPECT_LT(ticks, 100);
  }
}

TEST(GomocupEngine, KeepsToYixinsLimits) {
  for (const char* limit : {"INFO max_node 2000", "INFO max_depth 2",
                            "INFO timeout_match 900000|INFO time_left 400|start 15 15"}) {
    const auto [replies, ticks] = long_search(limit, "");
    EXPECT_THAT(replies.back(), is_point()) << limit;
    EXPECT_LT(ticks, 100) << limit;
  }
  EXPECT_EQ((GomocupLimits{.table_kilobytes = 1024}.table_bytes()), 1U << 20U);
}

TEST(GomocupEngine, TakesRuleTwoForRenjuOnlyFromYixinBoard) {
  EXPECT_THAT(
      replies_to("INFO rule 2|yxshowinfo|start 15 15|yxhashclear|yxstop|yxboard|7,5,1|0,0,2|"
                 "7,6,1|14,0,2|5,7,1|0,14,2|6,7,1|14,14,2|done|yxshowforbid|end"),
      ElementsAre("OK", "FORBID 0707."));
  EXPECT_THAT(replies_to("START 15|INFO rule 2|BEGIN|TURN 0,0"),
              ElementsAre("OK", "MESSAGE the continuous game is not supported", "7,7", is_point()));
  EXPECT_THAT(replies_to("start 15 19"), ElementsAre(StartsWith("ERROR")));
}

TEST(GomocupEngine, MakesABlockedSixUnderRuleEightOnly) {
  const std::string board =
      "BOARD|3,7,1|2,7,2|4,7,1|9,7,2|5,7,1|0,0,2|7,7,1|1,0,2|8,7,1|2,0,2|14,14,1|3,0,2|DONE";
  EXPECT_EQ(replies_to("START 15|INFO rule 8|" + board).back(), "6,7");
  EXPECT_EQ(replies_to("START 15|INFO rule 9|" + board).back(), "4,0");
}

TEST(GomocupEngine, KeepsItsTableWellWithinTheMemoryLimit) {
  for (const std::int64_t megabytes : {16, 70, 350}) {
    const GomocupLimits limits{.turn = 30'000, .memory_bytes = megabytes << 20};
    EXPECT_LT(limits.table_bytes() * 3 / 2, (megabytes - 10) << 20);
  }
}

AnyMatch renju_after(std::string_view moves) {
  AnyMatch match =
      must(AnyMatch::open(registered_games(), {.game = "gomoku", .options = {{"rule", "renju"}}}));
  must(match.play_all(moves));
  return match;
}

TEST(GomocupManager, SendsABoardFirstAndSingleMovesAfterIt) {
  ScriptedChannel engine("MESSAGE hello|OK|DEBUG thinking|0,0|1,1");
  {
    const EngineClient ask = gomocup_client(engine, ticking_clock);
    EXPECT_EQ(must(ask(renju_after("h8 h9"), {200})), "a15");
    EXPECT_EQ(must(ask(renju_after("h8 h9 a15 o1"), {200})), "b14");
  }
  EXPECT_THAT(engine.received(),
              ::testing::IsSupersetOf({"START 15", "INFO rule 4", "INFO timeout_turn 200", "BOARD",
                                       "7,7,1", "7,6,2", "DONE", "TURN 14,14"}));
  EXPECT_EQ(engine.received().back(), "END");
}

TEST(GomocupManager, ReportsAnEngineThatSendsNonsenseOrExits) {
  const auto fault_of = [](std::string_view lines) {
    ScriptedChannel engine(lines);
    return code_of(gomocup_client(engine, ticking_clock)(renju_after(""), {200}));
  };
  EXPECT_EQ(fault_of("ERROR size"), "engine_said");
  EXPECT_EQ(fault_of("OK|15,15"), "engine_said");
  EXPECT_EQ(fault_of("OK"), "engine_gone");
}

}  // namespace
}  // namespace ply::gomoku
