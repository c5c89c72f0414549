#include <gmock/gmock.h>

#include <map>

#include "games/chess/formats/replayed_match.hpp"
#include "games/chess/tests/playing.hpp"
#include "tests/support/game_files.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"

namespace ply::chess {
namespace {

using testing::error_in;
using testing::game_in;
using testing::games_in;
using ::testing::HasSubstr;
using testing::moves_of;

const FileHints pgn{.name = "game.pgn"};

TEST(Pgn, ReadsAllOfTheImportFormat) {
  for (const char* text : {
           "1. e4 e5 2. Nf3",
           "e4 e5 Nf3 *",
           "1.e4 1...e5 2.Nf3",
           "1 e4 1 ... e5 2 . Nf3",
           "1. e2-e4 e7e5 2. Ng1f3",
           "1. e4! $1 e5?!$6 +/= 2. Nf3 ± N",
           "1. e4 (1. d4 d5 (1... Nf6 {)} 2. c4) 1-0) e5 <reserved> 2. Nf3",
           "{Before} ; and [x]\n[Event \"x\"]\n\n\n[Site \"{y\"]\ne4 ; e6\ne5 {a\n[b] ;} Nf3",
           "%escaped e3\n[ Event\n\"split\"\n] [Site \"one line\"] 1.e4{}e5(d5)2.Nf3*",
           "\xEF\xBB\xBF[White \"Zo\xC3\xAB\"]\r\r1. e4 e5\r2. Nf3\r\x1A",
           "[White “Zoë”]\n1.\u00A0E4\u2009e5 2.\u200B♘f3",
           "1. e4 1… e5 2. nf3",
           "1. e4\n1. ... e5 2. ♘ f3",
           "1. \u2066e4\u2069 e5 2. N f3",
           "1. e4 e5 ; soft break\v2. Nf3",
           "My games\n\n[Variant \"Standard Chess\"][FEN \"?\"]\n1. e4 e5 2. Nf3 * *\n\nThe end",
       }) {
    const auto games = games_in(text, {});
    ASSERT_EQ(games.size(), 1) << text;
    EXPECT_EQ(games[0] ? moves_of(*games[0]) : games[0].error().code, "e2e4 e7e5 g1f3") << text;
  }
}

TEST(Pgn, GamesEndAtAResultOrAtTheNextTags) {
  std::vector<std::string> moves;
  for (const auto& game : games_in(
           "1. e4 1-0 1. d4 ½–½\n[White \"a\"]\n1. c4\n[Event \"b\"]\n[Event \"c\"] f4 0-1 {end}",
           pgn)) {
    moves.push_back(moves_of(game.value()));
  }
  EXPECT_THAT(moves, ::testing::ElementsAre("e2e4 resign", "d2d4 adjudicate:1-1", "c2c4", "",
                                            "f2f4 resign"));
}

TEST(Pgn, GamesWithoutResultsStayApart) {
  EXPECT_EQ(games_in("1. e4 e5\n\n1. d4 d5", pgn).size(), 2);
  EXPECT_EQ(games_in("[FEN \"k7/8/8/8/8/8/8/R6K b\"]\n[fen \"k7/8/8/8/8/8/8/Q6K b\"]", pgn).size(),
            2);
  EXPECT_EQ(games_in("[White \"a\"]\n1. e4 {oops\n\n[White \"b\"]\n1. d4 {fine} e5", pgn).size(),
            2);
}

TEST(Pgn, ReadsEndingsAndCastlingAsTheyAreTyped) {
  const auto end_of = [](const std::string& text) {
    const auto games = games_in(text, pgn);
    return games.size() == 1 && games[0] ? games[0]->entries().back().move : "not one game";
  };
  EXPECT_EQ(end_of("1. e4 e5 ½ – ½"), "agree-draw");
  EXPECT_EQ(end_of("1. e4 e5 White resigns. 0 - 1."), "resign");
  EXPECT_EQ(end_of("1. f3 e5 2. g4 Qh4#0-1"), "d8h4");
  EXPECT_EQ(end_of("[FEN \"4k3/8/8/8/8/8/8/R3K3 w Q\"] 1. 0 - 0 - 0"), "e1c1");
  EXPECT_EQ(end_of("[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. e8(R)+"), "e7e8r");
  EXPECT_EQ(end_of("[Termination \"timecop won by resignation\"] 1. e4 1-0"), "resign");
  EXPECT_EQ(end_of("[Termination \"Ada won on time\"] 1. e4 1-0"), "time-out");
}

TEST(ChessFiles, AreRecognisedDespiteABadMoveAndKeepChess960Rights) {
  EXPECT_EQ(error_in("1. e4 e4 2. Nf3", {}), "illegal_move line 1 number 1");
  for (const char* fen : {"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GB - 0 1",
                          "nrkbqnbr/pppppppp/8/8/8/8/PPPPPPPP/NRKBQNBR w KQ - 0 1"}) {
    EXPECT_THAT(game_in(fen, {}).position().text().value(), HasSubstr(" w KQ ")) << fen;
  }
}

TEST(Pgn, ABadMoveNamesGameLineAndMoveAndTheOtherGamesLoad) {
  const auto games =
      games_in("1. e4 *\n\n[Event \"?\"]\n\n1.Nf3 a6 2.d3 a5\n3.Nd2 a4 *\n1. d4 *", pgn);
  ASSERT_EQ(games.size(), 3);
  EXPECT_TRUE(games[0] && games[2]);
  EXPECT_EQ(games[1].error().code, "ambiguous_move");
  EXPECT_THAT(games[1].error().place.details,
              ::testing::ElementsAre(Detail("game", 2), Detail("line", 6), Detail("number", 3),
                                     Detail("move", "3.Nd2")));
}

TEST(Pgn, DamageIsNamedAndStaysInItsGame) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"1. e4 {never closed", "pgn_open_comment line 1"},
      {"1. e4\n(1. d4", "pgn_open_variation line 2"},
      {"1. e4 ) e5", "pgn_stray_bracket line 1"},
      {"[White \"Ada\n\n1. e4", "pgn_tag line 1"},
      {"[Variant \"Atomic\"]\n1. e4", "pgn_variant line 1"},
      {"[FEN \"8/8/8/8/8/8/8/8 w\"]\n*", "fen_no_king_white line 1"},
      {"1. e4 e 2. d4", "not_a_move line 1 number 1"},
      {"1. f3 e5 2. g4 Qh4# 3. a3", "game_over line 1 number 3"},
      {"1. e4 " + std::string(100'000, '(') + std::string(100'000, ')'), "pgn_too_deep line 1"},
      {"[Site \"" + std::string(100'000, 'x') + "\"]", "pgn_tag line 1"}};
  for (const auto& [text, fault] : cases) {
    EXPECT_EQ(error_in(text, pgn), fault) << text.substr(0, 40);
    const auto games = games_in(text + "\n[Event \"next\"]\n1. d4 *", pgn);
    EXPECT_TRUE(games.back() && moves_of(*games.back()) == "d2d4") << text.substr(0, 40);
  }
}

TEST(Pgn, AGameMayGoOnPastADrawThatNobodyClaimed) {
  const auto draws_after = [](int knight_shuffles, const char* end) {
    std::string text;
    for (int shuffle = 0; shuffle < knight_shuffles; ++shuffle) text += "Nf3 Nf6 Ng1 Ng8 ";
    const AnyMatch match = game_in(text + end, pgn);
    return match.options().choice("draws") + ' ' +
           std::string(match.result().value_or(Result{}).reason);
  };
  EXPECT_EQ(draws_after(2, "1/2-1/2"), "automatic repetition");
  EXPECT_EQ(draws_after(2, "1-0"), "claimed resigned");
  EXPECT_EQ(draws_after(3, "e4"), "claimed ");
  EXPECT_EQ(draws_after(9, "e4"), "lenient ");
  EXPECT_EQ(moves_of(game_in("[FEN \"k7/8/8/8/8/8/8/7K w\"] Kh2 Kb7", pgn)), "h1h2 a8b7");
}

TEST(Pgn, StartsFromAPositionAndKnowsChess960) {
  EXPECT_EQ(
      moves_of(game_in("[SetUp \"1\"][FEN \"4k3/8/8/8/8/8/q7/4K3 b - - 0 1\"] 1... Qa5+", pgn)),
      "a2a5");
  for (const char* tag : {"[Variant \"Chess960\"]", "[Variant \"fischerandom\"]", ""}) {
    const AnyMatch match =
        game_in(std::string(tag) + "[FEN \"1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1\"] 1. O-O-O", pgn);
    EXPECT_EQ(moves_of(match), "g1b1");
    EXPECT_THAT(must(write_game(match, "pgn")), HasSubstr("[Variant \"Chess960\"]"));
  }
}

TEST(Pgn, ATagInAnotherCaseIsWrittenOnce) {
  const std::string written =
      must(write_game(game_in(R"([EVENT "Club"][site "Hall"] e4 *)", pgn), "pgn"));
  EXPECT_TRUE(written.starts_with("[Event \"Club\"]\n[Site \"Hall\"]\n")) << written;
  EXPECT_EQ(games_in(written, pgn).size(), 1);
}

TEST(Pgn, IsWrittenInTheExportFormatWithItsTags) {
  const AnyMatch match =
      game_in(R"([ECO "C20"][White "A \"Rook\" \\ B"][Black "O"Neil"][Date "2001.02.03"]
      [FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 20"] Kd7 e4 0-1)",
              pgn);
  EXPECT_EQ(match.header().seats[0].name, R"(A "Rook" \ B)");
  EXPECT_EQ(must(write_game(match, "pgn")), R"([Event "?"]
[Site "?"]
[Date "2001.02.03"]
[Round "?"]
[White "A \"Rook\" \\ B"]
[Black "O\"Neil"]
[Result "0-1"]
[ECO "C20"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 3 20"]
[SetUp "1"]

20... Kd7 21. e4 0-1

)");
}

TEST(Pgn, IsWrittenWithTheClocks) {
  AnyMatch match =
      must(AnyMatch::open(registered_games(), {.game = "chess", .clocks = {{300'000, 3'000}}}));
  must(match.play_all("e4 e5"));
  must(match.append({.actor = 0, .move = "Nf3", .timing = Timing{62'000}}));
  EXPECT_THAT(must(write_game(match, "pgn")),
              ::testing::AllOf(HasSubstr("[TimeControl \"300+3\"]"),
                               HasSubstr("1... e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:04:01]} *")));
}

TEST(Pgn, IsWrittenWithADelayAndWithEachSidesOwnClock) {
  const auto pgn_with = [](const char* clocks) {
    const Header header{.game = "chess", .clocks = must(parse_time_controls(clocks))};
    return must(write_game(must(AnyMatch::open(registered_games(), header)), "pgn"));
  };
  EXPECT_THAT(pgn_with("5d3"), HasSubstr("[TimeControl \"300d3\"]"));
  EXPECT_THAT(pgn_with("5+3,1+0.25"), ::testing::AllOf(HasSubstr("[WhiteTimeControl \"300+3\"]"),
                                                       HasSubstr("[BlackTimeControl \"60+0.25\"]"),
                                                       ::testing::Not(HasSubstr("[TimeControl"))));
}

TEST(ChessFiles, AListOfMovesMayBeMovetextAndAFileMayBePositions) {
  AnyMatch match = must(AnyMatch::open(registered_games(), {.game = "chess"}));
  must(match.play_all("1. e4 {best by test} e5, 2.♘f3 resign"));
  EXPECT_EQ(moves_of(match), "e2e4 e7e5 g1f3 resign");
  const auto games = games_in("4k3/8/8/8/8/8/8/R3K3 w Q -\r\n\r\n4k3/8/8/8/8/8/8/8 w\r\n", {});
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(must(write_game(games[0].value(), "fen")), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\n");
  EXPECT_EQ(games[1].error().code, "fen_no_king_white");
}

using PgnReference = testing::ReferenceTest;

TEST_F(PgnReference, EveryGameEndsAsExpectedAndSoDoesItsExport) {
  const std::string table = testing::contents_of(folder() / "chess/pgn/expected.tsv");
  std::map<std::string_view, std::vector<std::string>> expected;
  for (const std::string_view line :
       split(std::string_view(table).substr(table.find('\n')), "\r\n")) {
    const auto fields = split(line, "\t");
    expected[fields[0]].push_back(std::string(fields[2]) + ' ' + std::string(fields[3]));
  }
  EXPECT_EQ(expected.size(), 23);
  const auto end_of = [](const AnyMatch& match) {
    return std::to_string(ReplayedMatch(match).plies.size()) + ' ' +
           match.position().text().value();
  };
  for (const auto& [name, ends] : expected) {
    std::vector<std::string> found;
    for (const auto& game : games_in(testing::contents_of(folder() / "chess/pgn" / name), {})) {
      found.push_back(game ? end_of(*game) : game.error().code);
      if (!game) continue;
      const AnyMatch again = game_in(must(write_game(*game, "pgn")), {});
      EXPECT_EQ(again.entries(), game->entries()) << name;
    }
    EXPECT_EQ(found, ends) << name;
  }
}

TEST_F(PgnReference, AnIllegalMoveIsRefusedWhereItIs) {
  const auto games = games_in(testing::contents_of(folder() / "chess/illegal-move-57.pgn"), {});
  ASSERT_EQ(games.size(), 1);
  EXPECT_THAT(games[0].error().place.details.back().text, ::testing::StartsWith("57...Re1"));
}

}  // namespace
}  // namespace ply::chess
