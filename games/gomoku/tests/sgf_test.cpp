#include <gmock/gmock.h>

#include "games/gomoku/tests/reading.hpp"

namespace ply::gomoku {
namespace {

const std::string sgf_opening = ";B[hh];W[ig];B[jh])";
const std::string sgf_five = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
const std::string sgf_six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
const std::string sgf_double_three = ";B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]";

std::string sgf_game(const std::string& root, const std::string& moves) {
  return "(;" + root + moves;
}

TEST(GomokuSgf, PlaysTheMainLineAndKeepsTheRest) {
  const std::string text = "(;GM[4]C[a \\] (;B[aa\\]];B[hh](;W[hi](;B[ii])(;B[jj]))(;W[gg]))";
  EXPECT_EQ(moves_of(game_in(text)), "h8 h7 i7");
  EXPECT_EQ(testing::notes_of(game_in(text)), " {a ] (;B[aa]} (3 j6) (2 g9)");
  for (const auto& [written, kept] : {std::pair{"C[good]", " {good}"},
                                      {"TR[aa]", " @a15"},
                                      {"BL[30]", " left:30000"},
                                      {"(;W[aa])(;W[bb])", " (2 b14)"}}) {
    const std::string noted = std::string("(;GM[4];B[hh]") + written + ')';
    EXPECT_EQ(summary_of(noted), "freestyle unfinished");
    EXPECT_EQ(testing::notes_of(game_in(noted)), kept);
  }
  EXPECT_EQ(summary_of("(;GM[4]FF[4]AP[x:1]EV[Cup]C[];B[hh](;W[aa]))"), "freestyle unfinished");
}

TEST(GomokuSgf, MayFollowOtherText) {
  for (const std::string before : {"My game: ", "[Subject \"game\"]\n"})
    EXPECT_EQ(moves_of(game_in(before + "(;GM[4];B[hh])", {})), "h8") << before;
}

TEST(GomokuSgf, DeepNestingNeedsNoStack) {
  const std::string deep = "(;GM[4];B[hh]" + std::string(200'000, '(') + std::string(200'001, ')');
  EXPECT_EQ(moves_of(game_in(deep)), "h8");
}

TEST(GomokuSgf, ABadGameLosesNoOtherAndOffersItsLegalMoves) {
  for (const char* end : {";W[hh])", ";B[ii])", "C[see [1] here];W[ii])", "", "C[open)"}) {
    const auto games =
        games_in(std::string("(;GM[4];B[hh])\n(;GM[4];B[hh]") + end + "\n(;GM[4];B[aa])");
    ASSERT_EQ(games.size(), 3) << end;
    ASSERT_FALSE(games[1].match) << end;
    EXPECT_THAT(games[1].match.error().place.details,
                ::testing::IsSupersetOf({Detail("game", 2), Detail("line", 2)}));
    EXPECT_EQ(moves_of(games[1].before_error.value()), "h8");
    EXPECT_EQ(moves_of(games[2].match.value()), "a15");
  }
}

TEST(GomokuSgf, AGameThatIsCutOffBeforeItsResultIsUnfinished) {
  for (const char* end : {"", ";", ";B", ";B[g", "C[go"}) {
    const std::string text = std::string("(;GM[4]RE[B+R];B[hh];W[ii]") + end;
    EXPECT_EQ(summary_of(text), "freestyle unfinished, sgf_cut_off") << end;
    EXPECT_EQ(moves_of(game_in(text)), "h8 i7") << end;
  }
  EXPECT_EQ(summary_of("(;GM[4]RE[B+R]PB[A"), "cut_off");
}

TEST(GomokuSgf, ANameInTheWrongEncodingSwallowsNoMove) {
  EXPECT_EQ(summary_of("(;GM[4]PW[•\\];B[hh];W[ii])"), "sgf_hidden_bracket");
  EXPECT_EQ(names_in("(;GM[4]PB[[é\\] A];B[hh])"), "[é] A|");
}

TEST(GomokuSgf, ACollectionHasNoLimitOfSize) {
  const std::string game = "(;GM[4];B[hh]C[" + std::string(1U << 16U, 'x') + "])\n";
  int sent = 0;
  TextStream text([&] { return sent++ < 400 ? std::string_view(game) : ""; });
  int valid = 0;
  read_games(registered_games(), text, {}, [&](const FileGame& read) {
    valid += read.match ? 1 : 0;
    return true;
  });
  EXPECT_EQ(valid, 400);
}

TEST(GomokuSgf, ReadsNamesSetUpStonesAndAResignation) {
  const AnyMatch match = game_in("(;GM[4]SZ[9]PB[Zoë]PW[<b>]AB[aa:ba]AW[ii]RE[B+Resign];W[ee])");
  EXPECT_EQ(match.header().position, "bb7/9/9/9/9/9/9/9/8w w");
  EXPECT_EQ(match.header().seats[0].name, "Zoë");
  EXPECT_EQ(match.header().seats[1].name, "<b>");
  EXPECT_EQ(moves_of(match), "e5 resign");
  EXPECT_EQ(result_of(match), "first resigned");
  EXPECT_EQ(game_in("(;GM[4]SZ[9]PL[B]AB[bb:aa]AE[ab])").header().position,
            "bb7/1b7/9/9/9/9/9/9/9 b");
}

TEST(GomokuSgf, KeepsTheDateAndTheEvent) {
  const AnyMatch match = game_in("(;GM[4]DT[2024.3.5 10:00:00]RO[3]EV[Spring \\] Cup];B[hh])");
  EXPECT_EQ(match.header().date, "2024-03-05");
  EXPECT_THAT(must(write_game(match, "sgf")),
              ::testing::HasSubstr("DT[2024-03-05]EV[Spring \\] Cup]RO[3]"));
}

TEST(GomokuSgf, IsWrittenWithTheClocks) {
  const auto sgf_with = [](const char* clocks) {
    const Header header{.game = "gomoku", .clocks = must(parse_time_controls(clocks))};
    AnyMatch match = must(AnyMatch::open(registered_games(), header));
    must(match.play_all("h8 h9"));
    must(match.append({.actor = 0, .move = "a15", .timing = Timing{10'500}}));
    std::string text = must(write_game(match, "sgf"));
    EXPECT_EQ(moves_of(game_in(text, {})), "h8 h9 a15");
    std::erase(text, '\n');
    return text;
  };
  using ::testing::AllOf;
  using ::testing::HasSubstr;
  EXPECT_THAT(sgf_with("5+3"),
              AllOf(HasSubstr("TM[300]OT[3 fischer]"), HasSubstr("B[aa]BL[292.5]")));
  EXPECT_THAT(sgf_with("5d3,1"), AllOf(HasSubstr("OT[Black 300 + 3 delay, White 60]"),
                                       HasSubstr("WL[60]"), ::testing::Not(HasSubstr("TM["))));
}

TEST(GomokuSgf, RefusesGoEvenWhereGomokuIsNamed) {
  for (const char* root : {"KM[6.5]RU[Japanese]RE[W+2.5]", "SZ[15]RE[B+12]", "SZ[19]KM[7.5]",
                           "SZ[9]RU[Chinese]", "GM[1]SZ[15]KM[6.5]RU[Japanese]", "HA[2]"}) {
    EXPECT_EQ(summary_of(std::string("(;") + root + sgf_opening), "sgf_go") << root;
    EXPECT_EQ(summary_of(std::string("(;") + root + sgf_opening, {}), "sgf_go") << root;
  }
  EXPECT_EQ(summary_of("(;SZ[19];B[pd];W[dp])", {}), "sgf_maybe_go");
  EXPECT_EQ(summary_of("(;B[pd];W[dp])", {}), "sgf_maybe_go");
  EXPECT_EQ(summary_of("(;GM[2]SZ[15]" + sgf_opening), "sgf_other_game");
}

TEST(GomokuSgf, TakesAnotherGameTypeForGomokuOnlyWithAReasonAndAWarning) {
  for (const std::string type : {"GM[1]", "GM[5]"}) {
    EXPECT_EQ(summary_of(sgf_game(type + "SZ[15]", sgf_opening), {}), "sgf_name_the_game");
    EXPECT_EQ(summary_of(sgf_game(type + "SZ[15]KM[6.5]", sgf_opening)),
              "freestyle unfinished, sgf_other_type");
    EXPECT_EQ(summary_of(sgf_game(type + "RU[Renju]", sgf_opening), {}),
              "renju unfinished, sgf_other_type");
  }
  EXPECT_EQ(summary_of("(;GM[1]SZ[19]KM[6.5]" + sgf_five), "freestyle first line, sgf_other_type");
  EXPECT_EQ(summary_of("(;SZ[15]" + sgf_opening, {}), "freestyle unfinished, sgf_no_type");
}

TEST(GomokuSgf, KnowsTheNamesOfRules) {
  const auto read_under = [](const std::string& name) {
    return summary_of("(;GM[4]RU[" + name + ']' + sgf_opening);
  };
  for (const char* name :
       {"Yamaguchi", "Soosyrv-8", "Taraguchi-10", "RIF", "Tarannikov", "4", "连珠", "Free Renju"}) {
    EXPECT_EQ(read_under(name), "renju unfinished") << name;
  }
  EXPECT_EQ(read_under("Free-style"), "freestyle unfinished");
  EXPECT_EQ(read_under("Gomoku"), "freestyle unfinished");
  EXPECT_EQ(read_under("9"), "caro unfinished, unknown_rule");
  EXPECT_EQ(read_under("Drift"), "freestyle unfinished, unknown_rule");
  EXPECT_THAT(games_in("(;GM[4]RU[Pente]" + sgf_opening)[0].warnings.at(0).details,
              ::testing::Contains(Detail("name", "Pente")));
}

TEST(GomokuSgf, SaysSoWhereTheGuessOfARuleDecidesTheGame) {
  EXPECT_EQ(summary_of("(;GM[4]" + sgf_five), "freestyle first line");
  EXPECT_EQ(summary_of("(;GM[4]" + sgf_six + ')'), "freestyle first line, rule_guessed");
  EXPECT_EQ(summary_of("(;GM[4]" + sgf_six + ";W[hh])"), "standard unfinished, rule_guessed");
  EXPECT_EQ(summary_of("(;GM[4]RE[W+R]" + sgf_six + ')'), "standard second resigned, rule_guessed");
  FileHints standard = gomoku_named;
  standard.overrides = {{"rule", "standard"}};
  EXPECT_EQ(summary_of("(;GM[4]RU[Pente]" + sgf_six + ')', standard), "standard unfinished");
}

TEST(GomokuSgf, BlacksFoulEndsTheGameUnlessTheFileSaysOtherwise) {
  for (const std::string result : {"W+F", "W+", "W+1", "?", ""}) {
    const std::string text = sgf_game("GM[4]RU[Renju]RE[" + result + ']', sgf_double_three + ')');
    EXPECT_EQ(summary_of(text), "renju second adjudicated, ends_in_foul");
  }
  EXPECT_EQ(summary_of("(;GM[4]RU[4]RE[W+F]" + sgf_six + ')'),
            "renju second adjudicated, ends_in_foul");
  FileHints renju = gomoku_named;
  renju.overrides = {{"preset", "renju"}};
  EXPECT_EQ(summary_of("(;GM[4]RE[W+F]" + sgf_double_three + ')', renju),
            "renju second adjudicated, ends_in_foul");
  EXPECT_EQ(summary_of("(;GM[4]RU[Renju]RE[B+R]" + sgf_double_three + ')'), "double_three");
  EXPECT_EQ(summary_of("(;GM[4]RU[Renju]RE[W+F]" + sgf_double_three + ";W[oo])"), "double_three");
  EXPECT_EQ(summary_of("(;GM[4]RE[B+R];B[hh];W[hh])"), "square_taken");
}

TEST(GomokuSgf, ReadsEveryResultOrSaysWhyNot) {
  const std::vector<std::pair<std::string, std::string>> results{
      {"B+R", "first resigned"},
      {"w+Time", "second timed_out"},
      {"B+Forfeit", "first left"},
      {"W+", "second adjudicated"},
      {"B+Five", "first resigned"},
      {"Black resigns", "second resigned"},
      {"White wins", "second resigned"},
      {"0", "draw agreed"},
      {"Void", "unfinished"},
      {"?", "unfinished"},
      {"B lost", "unfinished, unknown_result"}};
  for (const auto& [text, result] : results) {
    EXPECT_EQ(summary_of(sgf_game("GM[4]RE[" + text + ']', sgf_opening)), "freestyle " + result);
  }
  EXPECT_EQ(summary_of("(;GM[4]RE[W+R]" + sgf_five), "freestyle first line, result_differs");
  EXPECT_EQ(summary_of("(;GM[4]RE[0]" + sgf_five), "freestyle first line, result_differs");
}

TEST(GomokuSgf, NamesItsEncodingAndWarnsOfASecond) {
  EXPECT_EQ(named_encoding(registered_games(), "(;GM[4]CA[gb2312]PB[\xD5\xC5])"), "gb2312");
  const auto games = games_in("(;GM[4]CA[UTF-8])(;GM[4]CA[big5]PB[Ada])(;GM[4]CA[big5]PB[é])");
  EXPECT_THAT(games.at(1).warnings, ::testing::IsEmpty());
  EXPECT_EQ(games.at(2).warnings.at(0).code, "sgf_other_encoding");
}

}  // namespace
}  // namespace ply::gomoku
