#include <gmock/gmock.h>

#include "games/gomoku/tests/reading.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"

namespace ply::gomoku {
namespace {

TEST(GomokuFiles, EveryFormatCountsRowsItsOwnWay) {
  for (const char* text : {"h8 a15 b1", "H8, A15, B1", "1. h8 a15 2. b1", "h8a15b1",
                           "0,0, -7,-7, -6,7", "(;GM[4]SZ[15];B[hh];W[aa];B[bo])",
                           "Piskvorky 15x15, 11:11, 0\n8,8,0\n1,1,5\n2,15,9\n-1\n"}) {
    EXPECT_EQ(moves_of(game_in(text)), "h8 a15 b1") << text;
  }
}

TEST(GomokuFiles, ReadTheSameHoweverTheyWereSaved) {
  for (const char* text : {"\xEF\xBB\xBF H8\r\n  A15 \r\n\r\n",
                           "\xEF\xBB\xBF\r\n ( ; GM [4] SZ[ 15 ]\r\n; B [HH] \r\n;W[aa ] )\r\n\x1A",
                           "(;gm[4];b[hh];w[aa])",
                           "\xEF\xBB\xBFPISKVORKY 15X15, 11:11, 0\r\n 8, 8, 0 \r\n\r\n1,1,5\r\n",
                           "Piskvorky 15x15\r8,8,0\r1,1,5"}) {
    EXPECT_EQ(moves_of(game_in(text)), "h8 a15") << text;
  }
}

TEST(GomokuFiles, AListReadsTheSameFromASpreadsheetOrAChat) {
  for (const char* text :
       {"sep=;\nh8;a15\nb1;", "\"h8\",\"a15\"\n\"b1\",\"\"", "Move,Black,White\n1,h8,a15\n2,b1,",
        "1) h8 a15 2) b1", "```text\nh8\u00A0a15 b1\n```", "1.;h8;a15\n2.;b1",
        "0;0\n-7;-7\n-6;7"}) {
    EXPECT_EQ(moves_of(game_in(text)), "h8 a15 b1") << text;
  }
  // A number that is out of order may be a damaged move.
  EXPECT_EQ(error_in("h8 15 b1"), "no_such_square number 2");
  EXPECT_EQ(moves_of(match_of("opening=swap2", "1. h8 j10 2. f11 white 3. -- g9")),
            "h8 j10 f11 white g9");
}

TEST(GomokuFiles, AListWhoseNumbersAreOutOfOrderIsRefused) {
  for (const FileHints& hints : {gomoku_named, FileHints{}}) {
    EXPECT_EQ(summary_of("1. h8 3. j9\n2. i9 4. k9", hints), "move_order");
    EXPECT_EQ(summary_of("1. h8 1... i9 2. j9", hints), "freestyle unfinished");
  }
}

TEST(GomokuFiles, AListMayEndInAResultOfAnySpelling) {
  EXPECT_EQ(summary_of("h8 i9 1:0"), "freestyle first resigned");
  EXPECT_EQ(summary_of("h8 i9 0–1"), "freestyle second resigned");
  EXPECT_EQ(summary_of("h8 i9 -:+"), "freestyle second left");
  EXPECT_EQ(summary_of("1. h8 i9 0.5-0.5"), summary_of("h8 i9 1/2-1/2"));
  // These spellings could be moves or glyphs, so a list does not end in them.
  for (const std::string word : {"0-0", "+-", "1/2"})
    EXPECT_EQ(summary_of("h8 i9 " + word), "no_such_square") << word;
}

TEST(GomokuFiles, ABadMoveIsRefusedWithItsNumber) {
  EXPECT_EQ(error_in("h8 h9 h8"), "square_taken number 3");
  EXPECT_EQ(error_in("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"), "game_over number 10");
  EXPECT_EQ(error_in("(;GM[4]\n;B[hh]\n;W[hh])"), "square_taken line 3 number 2");
  EXPECT_EQ(error_in("(;GM[4];B[hh];W[zz])"), "no_such_square line 1 number 2");
  EXPECT_EQ(error_in("(;RU[renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh];W[oo])"),
            "double_three line 1 number 9");
  EXPECT_EQ(error_in("Piskvorky 15x15\n8,8,0\n\n8,8,0\n"), "square_taken line 4 number 2");
  EXPECT_EQ(error_in("Piskvorky 15x15\n16,8,0\n"), "no_such_square line 2 number 1");
}

TEST(GomokuFiles, ADamagedFileNamesItsCauseAndLine) {
  EXPECT_EQ(error_in("(;GM[1]SZ[19];B[dd])"), "sgf_other_game line 1");
  EXPECT_EQ(error_in("(;GM[4]\nSZ[99])"), "board_size line 2");
  EXPECT_EQ(error_in("(;GM[4];B[hh];B[hi])"), "sgf_out_of_turn line 1");
  EXPECT_EQ(error_in("(;GM[4];B[hh];AB[aa])"), "sgf_late_setup line 1");
  EXPECT_EQ(error_in("(;GM[4];B[hh]\n;W[h"), "cut_off line 2");
  EXPECT_EQ(error_in("Piskvorky 15x20, 0:0, 0\n"), "board_size line 1");
  EXPECT_EQ(error_in("Piskvorky 15x15\n8,x,0\n"), "psq_move line 2");
}

TEST(GomokuFiles, AGameThatGoesOnAfterSixIsReadAsStandard) {
  const std::string psq =
      must(write_game(match_of("rule=standard", "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1 h8"), "psq"));
  EXPECT_EQ(game_in(psq.substr(0, psq.find("-1"))).options().choice("rule"), "standard");
}

TEST(GomokuFiles, WhatIsWrittenReadsBack) {
  Random random(1);
  for (const std::string_view rule : all_rules) {
    for (const char* format : {"sgf", "psq"}) {
      const std::string settings = "size=20,rule=" + std::string(rule);
      const Rules rules = rules_with(settings);
      std::string moves;
      for (const Point point : random_position(rules, 30, 10, random).played) {
        moves += rules.point_name(point) + ' ';
      }
      const AnyMatch read = game_in(must(write_game(match_of(settings, moves + "resign"), format)));
      EXPECT_EQ(moves_of(read), moves + "resign") << format;
      EXPECT_EQ(read.options().choice("rule"), rule);
      EXPECT_THAT(read.result()->ranks, ::testing::ElementsAre(2, 1, 0, 0, 0, 0));
    }
  }
}

TEST(GomokuFiles, ASwap2GameIsWrittenByColours) {
  EXPECT_EQ(must(write_game(match_of("opening=swap2", "h8 h9 i8 black a1 resign"), "sgf")),
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]RE[W+R]\n;B[hh];W[hg];B[ih];W[ao])\n");
}

TEST(GomokuFiles, EveryEndingReadsBack) {
  for (const Ending& ending :
       {Ending::departure(0, Cause::timed_out), Ending::departure(1, Cause::left),
        Ending::agreement(), Ending::abort(), Ending::double_forfeit(),
        Ending::adjudication({2, 1})}) {
    AnyMatch match = match_of("", "h8 h9 i8");
    must(match.end(ending));
    for (const char* format : {"sgf", "psq"}) {
      const std::string text = must(write_game(match, format));
      EXPECT_EQ(game_in(text).result(), match.result()) << text;
      EXPECT_THAT(games_in(text)[0].warnings, ::testing::IsEmpty()) << text;
    }
  }
}

TEST(GomokuFiles, EveryPlayerReadsBackAsPlainText) {
  const auto person = [](std::string name) { return Participant{.name = std::move(name)}; };
  std::string long_name;
  for (int letter = 0; letter < 300; ++letter) long_name += "棋";
  std::vector<std::pair<Participant, Participant>> players{
      {person("a\u2028b\u2029c\u0085d\ne"), person("a b c d e")},
      {person("\x1B[2J\u009B"), person("\uFFFD[2J\uFFFD")}};
  for (const Participant& kept :
       {person(""), person(long_name), person("1"), person("-1"), person("8,8,0"),
        person("2,renju"), person("a]\\"), person("(;GM[4]"), person("(;GM[4"),
        person("Piskvorky 15x15, 0:0, 0"), person("homo-2"), person("\"Ada\","),
        Participant{BotPlayer{3}}, Participant{BotPlayer{6}, "Robo"}}) {
    players.emplace_back(kept, kept);
  }
  for (const auto& [written, read] : players) {
    const AnyMatch match = must(
        AnyMatch::open(registered_games(), {.game = "gomoku", .seats = {written, person("Ben")}}));
    for (const char* format : {"sgf", "psq"}) {
      const std::string text = must(write_game(match, format));
      EXPECT_THAT(text, ::testing::Not(::testing::AnyOf(::testing::HasSubstr("\x1B"),
                                                        ::testing::HasSubstr("\u009B"))));
      EXPECT_THAT(game_in(text).header().seats, ::testing::ElementsAre(read, person("Ben")))
          << text;
    }
  }
}

using GomokuFilesReference = testing::ReferenceTest;

TEST_F(GomokuFilesReference, ReadsWhatTournamentsWrote) {
  int games = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder() / "gomoku")) {
    const auto ending = entry.path().extension();
    if (ending != ".sgf" && ending != ".psq") continue;
    for (const auto& game : games_in(testing::contents_of(entry.path()))) {
      ASSERT_EQ(code_of(game.match), "ok") << entry.path();
      EXPECT_TRUE(game.match->result()) << entry.path();
      ++games;
    }
  }
  EXPECT_GE(games, 20);
}

}  // namespace
}  // namespace ply::gomoku
