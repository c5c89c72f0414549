#include <gtest/gtest.h>

#include "engine/match/any_match.hpp"
#include "engine/match/record_json.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply {
namespace {

using testing::code_of;
using testing::must;

AnyMatch timed(const char* game) {
  return must(AnyMatch::open(registered_games(),
                             {.game = game, .seats = {{}, {}}, .clocks = {{60'000, 2'000}}}));
}

Expected<void> play_after(AnyMatch& match, Seat seat, const char* move, int milliseconds) {
  return match.append({.actor = seat, .move = move, .timing = Timing{milliseconds}});
}

int left_of(const AnyMatch& match, Seat seat) {
  return match.line().clocks()->left_ms(seat);
}

/// Each seat has made its free first move.
AnyMatch running_match() {
  AnyMatch match = timed("tictactoe");
  must(play_after(match, 0, "a1", 99'000));
  must(play_after(match, 1, "b1", 99'000));
  return match;
}

TEST(TimeControl, IsMinutesAndSeconds) {
  EXPECT_EQ(must(parse_time_control("5+3")), (TimeControl{300'000, 3'000}));
  EXPECT_EQ(must(parse_time_control(" 0.5 ")), (TimeControl{30'000, 0}));
  EXPECT_EQ(must(parse_time_control("1 + 0.25")), (TimeControl{60'000, 250}));
  for (const char* text : {"", "0", "+3", "5+", "-5", "5+-1", "five", "99999999999", "5+3+1"}) {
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

}  // namespace
}  // namespace ply
