// Games that were stored under revision 1 of the rules.

#include <gmock/gmock.h>

#include "engine/match/record_json.hpp"
#include "games/gomoku/tests/reading.hpp"

namespace ply::gomoku {
namespace {

/// Black's next stone, on g8, makes six between two white stones.
const std::string before_blocked_six = "d8 c8 e8 j8 f8 a1 h8 a3 i8 a5";

AnyMatch stored_and_opened(const AnyMatch& match) {
  return must(AnyMatch::replay(registered_games(), must(parse_record(record_text(match)))));
}

TEST(GomokuRevisions, ANewMatchHasRevision2) {
  const AnyMatch match = match_of("rule=caro", before_blocked_six + " g8");
  EXPECT_EQ(match.header().revision, 2);
  EXPECT_EQ(result_of(match), "first line");
}

TEST(GomokuRevisions, Revision1KeepsItsEarlyPassesAndBlockedSixes) {
  const AnyMatch passed = stored_and_opened(match_of("rule=renju", "pass pass", "", 1));
  EXPECT_EQ(passed.header().revision, 1);
  EXPECT_EQ(result_of(passed), "draw passes");
  EXPECT_EQ(code_of(match_of("rule=renju,opening=pro", "h8", "", 1).play("pass")), "no_pass_yet");

  AnyMatch six = stored_and_opened(match_of("rule=caro", before_blocked_six + " g8", "", 1));
  EXPECT_EQ(result_of(six), "unfinished");
  EXPECT_EQ(code_of(six.play("o15")), "ok");
}

TEST(GomokuRevisions, BotAndCoachPlayByTheRevisionOfTheMatch) {
  // White has four in a row, so Black must win at once or block.
  const std::string moves = "d8 c8 e8 j8 f8 a1 h8 a2 i8 a3 o15 a4";
  for (const auto& [revision, expected] : {std::pair{1, "a5"}, std::pair{2, "g8"}}) {
    const AnyMatch match = match_of("rule=caro", moves, "", revision);
    for (int level = 2; level <= top_level; ++level) {
      EXPECT_EQ(must(match.best(0, {.level = level})).move, expected) << level;
    }
    Budget budget(5'000);
    EXPECT_EQ(match.position().coach()->best(budget).move(), expected);
  }
}

TEST(GomokuRevisions, AGameOfRevision1ReadsBackTheSame) {
  for (const char* end : {" g8", " g8 resign", " g8 o15 resign", " g8 a2 o1 a4"}) {
    const AnyMatch match = match_of("rule=caro", before_blocked_six + end, "", 1);
    for (const char* format : {"sgf", "psq"}) {
      const std::string text = must(write_game(match, format));
      EXPECT_EQ(summary_of(text), "caro " + result_of(match)) << text;
      EXPECT_EQ(moves_of(game_in(text)), moves_of(match)) << text;
    }
  }
  EXPECT_EQ(summary_of(must(write_game(match_of("rule=renju", "pass pass", "", 1), "sgf"))),
            "renju draw passes");
  EXPECT_THAT(must(write_game(match_of("rule=caro", "h8", "", 1), "sgf")),
              ::testing::HasSubstr("RU[caro]"));
}

TEST(GomokuRevisions, AFileOfTheFirstReleaseIsReadUnderTheRulesThatItNeeds) {
  EXPECT_EQ(summary_of("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]RE[0]\n;B[];W[])"),
            "renju draw passes, earlier_rules");
  EXPECT_EQ(summary_of("(;GM[4]RU[RIF];B[];W[])"), "no_pass_yet");
  const std::string moves = ";B[dh];W[ch];B[eh];W[jh];B[fh];W[ao];B[hh];W[am];B[ih];W[ak];B[gh])";
  EXPECT_EQ(summary_of("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[caro]" + moves),
            "caro unfinished, earlier_rules");
  EXPECT_EQ(summary_of("(;FF[4]GM[4]SZ[15]RU[caro]" + moves), "caro first line");
  const std::string six =
      "Piskvorky 15x15, 0:0, "
      "0\n4,8,0\n3,8,0\n5,8,0\n10,8,0\n6,8,0\n1,15,0\n8,8,0\n1,13,0\n9,8,0\n1,11,0\n7,8,0\n";
  EXPECT_EQ(summary_of(six + "-1\n0,caro\n"), "caro unfinished, earlier_rules");
  EXPECT_EQ(summary_of(six + "15,1,0\n-1\n2,caro\n"), "caro second resigned, earlier_rules");
  EXPECT_EQ(summary_of(six + "-1\n1,Caro\n"), "caro first line");
}

}  // namespace
}  // namespace ply::gomoku
