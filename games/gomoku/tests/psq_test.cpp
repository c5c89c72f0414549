#include <gmock/gmock.h>

#include "games/gomoku/tests/reading.hpp"

namespace ply::gomoku {
namespace {

const std::string psq_heading = "Piskvorky 15x15, 11:11, 0\n";
const std::string psq_stones = "8,8,0\n9,7,0\n10,8,0\n";
const std::string psq_five = "1,1,0\n1,2,0\n2,1,0\n2,2,0\n3,1,0\n3,2,0\n4,1,0\n4,2,0\n5,1,0\n";

TEST(GomokuPsq, RefusesWhatOnlySgfCanHold) {
  const AnyMatch passed = match_of("rule=renju", "h8 h9 i8 pass a1");
  EXPECT_EQ(code_of(write_game(passed, "psq")), "psq_pass");
  EXPECT_EQ(moves_of(game_in(must(write_game(passed, "sgf")))), "h8 h9 i8 pass a1");
  const AnyMatch given = match_of("size=9", "e5", "bb7/9/9/9/9/9/9/9/9 b");
  EXPECT_EQ(code_of(write_game(given, "psq")), "psq_position");
  EXPECT_EQ(game_in(must(write_game(given, "sgf"))).header().position, "bb7/9/9/9/9/9/9/9/9 b");
}

TEST(GomokuPsq, ReadsEachOfSeveralJoinedFiles) {
  for (const char* joint : {"-1\n", "-1", "", "a\nb\n-1\n1,Standard\n\n\uFEFF"}) {
    const auto games =
        games_in(psq_heading + psq_stones + joint + "Piskvorky 15x16, 0:0, 0\n1,1,0\n" +
                 "Piskvorky 20x20, 0:0, 0\n1,1,0\n-1\n");
    ASSERT_EQ(games.size(), 3) << joint;
    EXPECT_THAT(moves_of(games[0].match.value()), ::testing::StartsWith("h8 i9 j8"));
    EXPECT_EQ(code_of(games[1].match), "board_size");
    EXPECT_EQ(moves_of(games[2].match.value()), "a20");
  }
  EXPECT_EQ(summary_of(psq_heading + psq_stones + "-1\n3,3,0\n"), "psq_move");
}

TEST(GomokuPsq, TheHeadingSaysWhoBegan) {
  EXPECT_EQ(names_in(psq_heading + psq_stones + "a.exe\nb.exe\n-1\n"), "a.exe|b.exe");
  EXPECT_EQ(names_in("Piskvorky 15x15, 11:11, 1\n" + psq_stones + "a.exe\nb.exe\n-1\n"),
            "b.exe|a.exe");
  EXPECT_EQ(names_in(psq_heading + psq_stones + "homo-1\nPiskvorky 2005\n-1\n"), "|Piskvorky 2005");
  EXPECT_EQ(names_in(psq_heading + psq_stones + "2048\n5 in a row\n-1\n"), "2048|5 in a row");
}

TEST(GomokuPsq, TheCodeOfATournamentSaysHowTheSideToMoveLost) {
  const auto with_code = [](const std::string& code) {
    return psq_heading + psq_stones + "a\nb\n" + code + '\n';
  };
  for (const char* code : {"0", "15", "-2", "7"}) EXPECT_EQ(names_in(with_code(code)), "a|b");
  EXPECT_EQ(summary_of(with_code("15")), "freestyle first timed_out");
  EXPECT_EQ(summary_of(with_code("-2")), "freestyle first left");
  EXPECT_EQ(summary_of(with_code("-1")), "freestyle unfinished");
  EXPECT_EQ(summary_of(with_code("0")), "freestyle unfinished, psq_no_winner");
  EXPECT_EQ(summary_of(psq_heading + psq_five + "a\nb\n0\n"), "freestyle first line");
}

TEST(GomokuPsq, TheJudgeCountsItsWinnerFromTheFirstMoveAfterTheOpening) {
  const auto judged = [](const std::string& moves, const std::string& last_line) {
    return summary_of(psq_heading + moves + "a\nb\n-1\n" + last_line + '\n');
  };
  const std::string odd = psq_stones + "7,8,21\n9,9,18\n";
  EXPECT_EQ(judged(odd, "2,Standard"), "standard first adjudicated");
  EXPECT_EQ(judged(odd + "1,1,5\n", "1,Renju2"), "renju second adjudicated");
  EXPECT_EQ(judged(psq_stones + "7,8,0\n9,9,18\n", "1,Freestyle15_1"),
            "freestyle first adjudicated");
  EXPECT_EQ(judged("8,8,0.0E+00\n9,7,2.1E+03\n", "1,Standard"),
            "standard second adjudicated, psq_time_left_out");
  EXPECT_EQ(judged(psq_stones, "2,Fastgame"), "freestyle first adjudicated");
  EXPECT_EQ(judged(odd, "1,Standard-swap2"), "standard first adjudicated");
  EXPECT_EQ(judged(odd, "1,Standard"), "standard second adjudicated, psq_winner_in_doubt");
  EXPECT_EQ(judged(odd, "0,Caro"), "caro draw adjudicated");
  EXPECT_EQ(judged(odd + "8,8,7\n", "2,Standard"),
            "standard first adjudicated, ends_on_taken_point");
  EXPECT_EQ(judged(psq_five, "1,Standard"), "standard first line");
  EXPECT_EQ(judged(psq_five, "2,Standard"), "standard first line, result_differs");
}

TEST(GomokuPsq, SaysWhatIsCutOffOrLeftOut) {
  for (const char* end : {"", "7", "7,", "7,1"}) {
    EXPECT_EQ(summary_of(psq_heading + psq_stones + end), "freestyle unfinished, psq_no_end")
        << end;
    EXPECT_EQ(moves_of(game_in(psq_heading + psq_stones + end)), "h8 i9 j8") << end;
  }
  EXPECT_EQ(summary_of(psq_heading + "8,8,1250\n-1\n"), "freestyle unfinished");
  EXPECT_EQ(testing::notes_of(game_in(psq_heading + "8,8,1250\n-1\n")), " spent:1250");
  for (const std::string& text : {"My game\n" + psq_heading + "-1\n",
                                  psq_heading + "a against b\n-1\n", psq_heading + "-1\nbye\n"}) {
    EXPECT_EQ(summary_of(text), "freestyle unfinished, psq_line_left_out") << text;
  }
  EXPECT_EQ(error_in(psq_heading + "8,8,0\nx,7,0\n9,9,0\n-1\n"), "psq_move line 3");
  EXPECT_EQ(error_in(psq_heading + "8,8,0\n7,x,0\na\n-1\n"), "psq_move line 3");
}

TEST(GomokuPsq, ReadsTheSameFromASpreadsheet) {
  for (const char* text :
       {"Piskvorky 15x15,11:11:00,0\n8,8,0\n9,7,0\nAda,,\n\"Ben, Jr.\",,\n-1,,\n1,Standard,\n,,\n",
        "sep=;\nPiskvorky 15x15; 11:11;0\n8;8;0\n9;7;0\nAda;;\nBen, Jr.;;\n-1;;\n1;Standard;\n",
        "Piskvorky 15×15\t11:11\t0\n8.0\t8.0\t0.0\n9\t7\t0\nAda\nBen, Jr.\n−1\n1\tStandard\n",
        "\"Piskvorky 15x15\",\"11:11\",\"0\"\n\"8\",\"8\",\"0\"\n\"9,7,0\"\n\"Ada\",\"\",\"\"\n"
        "\"Ben, Jr.\",\"\",\"\"\n\"-1\",\"\",\"\"\n\"1\",\"Standard\",\"\"\n"}) {
    EXPECT_EQ(summary_of(text), "standard first adjudicated, psq_winner_in_doubt") << text;
    EXPECT_EQ(moves_of(game_in(text)), "h8 i9 adjudicate:1-2") << text;
    EXPECT_EQ(names_in(text), "Ada|Ben, Jr.") << text;
  }
}

TEST(GomokuPsq, WritesNamesThatPiskvorkDoesNotTakeForPrograms) {
  EXPECT_EQ(must(write_game(match_of("", "h8"), "psq")),
            "Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-1\nhomo-2\n-1\n0,freestyle\n");
  EXPECT_THAT(must(write_game(game_in("(;GM[4]PW[calc.exe])"), "psq")),
              ::testing::HasSubstr("\nhomo-1\nhomo-calc.exe\n"));
}

TEST(GomokuPsq, ReadsWhatTheFirstReleaseWrote) {
  const std::string game = "Piskvorky 15x15, 0:0, 0\n" + psq_stones + "Ada\nPlyboard level 2\n-1\n";
  EXPECT_EQ(summary_of(game + "2,standard\n"), "standard second resigned");
  EXPECT_EQ(summary_of(game + "0,renju\n"), "renju unfinished");
  EXPECT_THAT(game_in(game).header().seats,
              ::testing::ElementsAre(Participant{.name = "Ada"}, Participant{BotPlayer{2}}));
}

}  // namespace
}  // namespace ply::gomoku
