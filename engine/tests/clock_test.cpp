#include <gtest/gtest.h>

#include "engine/match/any_match.hpp"
#include "engine/match/match_json.hpp"
#include "engine/match/series.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply {
namespace {

using testing::code_of;
using testing::must;

AnyMatch timed(const char* game, const char* clocks = "1+2") {
  return must(AnyMatch::open(
      registered_games(),
      {.game = game, .seats = {{}, {}}, .clocks = must(parse_time_controls(clocks))}));
}

Expected<void> play_after(AnyMatch& match, Seat seat, const char* move, int milliseconds) {
  return match.append({.actor = seat, .move = move, .timing = Timing{milliseconds}});
}

int left_of(const AnyMatch& match, Seat seat) {
  return match.line().clocks()->left_ms(seat);
}

/// Each seat has made its free first move.
AnyMatch running_match(const char* clocks = "1+2") {
  AnyMatch match = timed("tictactoe", clocks);
  must(play_after(match, 0, "a1", 99'000));
  must(play_after(match, 1, "b1", 99'000));
  return match;
}

TEST(TimeControl, IsMinutesAndSeconds) {
  EXPECT_EQ(must(parse_time_control("5+3")), (TimeControl{300'000, 3'000}));
  EXPECT_EQ(must(parse_time_control(" 0.5 ")), (TimeControl{30'000, 0}));
  EXPECT_EQ(must(parse_time_control("1 + 0.25")), (TimeControl{60'000, 250}));
  EXPECT_EQ(must(parse_time_control("5d3")), (TimeControl{300'000, 0, 3'000}));
  for (const char* text : {"", "0", "+3", "5+", "-5", "5+-1", "five", "99999999999", "5+3+1",
                           "5+3d2", "5d", "5d-1", "1.-5"}) {
    EXPECT_EQ(code_of(parse_time_control(text)), "bad_clock") << text;
  }
}

TEST(Clocks, RunOnlyForTheSeatToActAndFromItsSecondMove) {
  AnyMatch match = running_match();
  EXPECT_EQ(left_of(match, 0), 60'000);
  EXPECT_TRUE(match.line().clocks()->is_running(0, match.turn()));
  EXPECT_FALSE(match.line().clocks()->is_running(1, match.turn()));
  must(play_after(match, 0, "a2", 10'000));
  EXPECT_EQ(left_of(match, 0), 52'000);
  EXPECT_EQ(left_of(match, 1), 60'000);
}

TEST(Clocks, ALateMoveIsRefusedAndATimeOutLoses) {
  AnyMatch match = running_match();
  EXPECT_EQ(code_of(play_after(match, 0, "a2", 60'001)), "out_of_time");
  EXPECT_EQ(match.line().plies(), 2);
  must(play_after(match, 0, "time-out", 60'001));
  EXPECT_EQ(left_of(match, 0), 0);
  EXPECT_EQ(match.result()->reason, "timed_out");
}

TEST(Clocks, AnUndoGivesTheTimeBackAndARecordRebuildsThem) {
  AnyMatch match = running_match();
  must(play_after(match, 0, "a2", 10'000));
  must(play_after(match, 1, "b2", 30'000));
  must(match.undo());
  EXPECT_EQ(left_of(match, 1), 60'000);
  must(match.redo());
  const AnyMatch twin =
      must(AnyMatch::replay(registered_games(), must(parse_record(record_text(match)))));
  EXPECT_EQ(twin.record(), match.record());
  EXPECT_EQ(left_of(twin, 1), 32'000);
}

TEST(Clocks, ARollAndItsMoveGainOneIncrement) {
  AnyMatch match = timed("ludo");
  must(match.play_all("roll 1 roll 1 roll 1"));
  while (match.turn().must.first() != 0) must(match.play_all("roll 1"));
  const int before = left_of(match, 0);
  must(match.play_all("roll 6 enter roll 2"));
  EXPECT_EQ(left_of(match, 0), before + 2'000);
}

TEST(Clocks, ADelayPassesBeforeTheClockRunsDownAndIsNeverSavedUp) {
  AnyMatch match = running_match("1d5");
  EXPECT_EQ(position_json(match.line()).clocks[0].delay_ms, 5'000);
  must(play_after(match, 0, "a2", 1'000));
  must(play_after(match, 1, "b2", 8'000));
  EXPECT_EQ(left_of(match, 0), 60'000);
  EXPECT_EQ(left_of(match, 1), 57'000);
  EXPECT_EQ(position_json(match.line()).clocks[1].delay_ms, 0);
  EXPECT_EQ(code_of(play_after(match, 0, "c3", 65'001)), "out_of_time");
  must(play_after(match, 0, "c3", 65'000));
  EXPECT_EQ(left_of(match, 0), 0);
  EXPECT_EQ(match.line().clocks()->allowed_ms(1), 62'000);
}

TEST(Clocks, ARollAndItsMoveShareOneDelay) {
  AnyMatch match = timed("ludo", "1d5");
  must(match.play_all("roll 1"));
  while (match.turn().must.first() == 0) must(match.play_all("roll 1"));
  while (match.turn().must.first() != 0) must(match.play_all("roll 1"));
  must(play_after(match, 0, "roll", 4'000));
  must(match.play("6"));
  EXPECT_EQ(position_json(match.line()).clocks[0].delay_ms, 1'000);
  must(play_after(match, 0, "enter", 4'000));
  EXPECT_EQ(left_of(match, 0), 57'000);
}

TEST(Clocks, ABotThinksInItsDelayButNeverPastItsFlag) {
  AnyMatch match = running_match("1d2");
  must(play_after(match, 0, "a2", 62'000));
  must(play_after(match, 1, "b2", 0));
  EXPECT_GT(match.line().clocks()->move_time_ms(0), 500);
  EXPECT_LT(match.line().clocks()->move_time_ms(0), 2'000);
}

TEST(Clocks, MayDifferBySeatAndStayWithTheirPlayers) {
  AnyMatch match = timed("chess", "5+3, 1d2");
  must(match.play_all("e4 e5"));
  must(play_after(match, 0, "d4", 10'000));
  must(play_after(match, 1, "d5", 10'000));
  EXPECT_EQ(left_of(match, 0), 293'000);
  EXPECT_EQ(left_of(match, 1), 52'000);
  EXPECT_EQ(next_round(match, {}, "", 1).header.clocks, must(parse_time_controls("1d2,5+3")));
}

TEST(Clocks, MustBeOneForAllOrOneForEachSeat) {
  const auto opened = [](const std::string& members) -> Expected<AnyMatch> {
    const Json json = must(parse_json('{' + members + '}'));
    const auto header = header_of("ludo", must(from_json<HeaderJson>(json)));
    return header ? AnyMatch::open(registered_games(), *header) : failure(header);
  };
  EXPECT_EQ(code_of(opened(R"("clock": "5,4,3,2")")), "ok");
  EXPECT_EQ(code_of(opened(R"("clock": "5,4")")), "clock_count");
  EXPECT_EQ(code_of(opened(R"("clock": "5,4,,2")")), "bad_clock");
  EXPECT_EQ(code_of(opened(R"("clock": "5", "clocks": [{"start_ms": 9000}])")), "clock_and_clocks");
  EXPECT_EQ(code_of(opened(R"("clock": {"start_ms": 9000, "increment_ms": 1, "delay_ms": 1})")),
            "bad_clock");
}

TEST(Clocks, MakeARecordVersionTwoOnlyIfVersionOneWouldMisreadIt) {
  for (const auto& [clocks, version] :
       {std::pair{"", 1}, {"5+3", 1}, {"5+3,5+3", 1}, {"5d0", 1}, {"5d3", 2}, {"5,3", 2}}) {
    const AnyMatch match = running_match(clocks);
    EXPECT_EQ(record_json(match).version, version) << clocks;
    const Record read = must(parse_record(record_text(match)));
    EXPECT_EQ(must(AnyMatch::replay(registered_games(), read)).record(), match.record()) << clocks;
  }
}

}  // namespace
}  // namespace ply
