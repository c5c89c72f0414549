#include "games/chess/exchange/uci.hpp"

#include <gmock/gmock.h>

#include <set>

#include "games/chess/exchange/uci_limits.hpp"
#include "games/chess/tests/playing.hpp"
#include "tests/support/game_files.hpp"
#include "tests/support/script.hpp"

namespace ply::chess {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using testing::Lines;
using ::testing::MatchesRegex;
using testing::Script;
using ::testing::StartsWith;
using testing::ticking_clock;

Lines replies_to(const std::string& commands) {
  Script manager(commands);
  serve_uci(manager, {ticking_clock, "1.2"});
  return manager.heard();
}

TEST(UciEngine, IntroducesItselfAndItsOptions) {
  const Lines replies = replies_to("uci|joho isready|quit|uci");
  EXPECT_EQ(replies.front(), "id name Plyboard 1.2");
  for (const char* name : {"Hash", "MultiPV", "Level", "UCI_Chess960"}) {
    EXPECT_THAT(replies, Contains(StartsWith(std::string("option name ") + name + " type")));
  }
  EXPECT_EQ(replies[replies.size() - 2], "uciok");
  EXPECT_EQ(replies.back(), "readyok");
}

TEST(UciEngine, ReportsEachDepthAndThenItsMove) {
  const Lines replies = replies_to("position startpos moves e2e4|go depth 3");
  ASSERT_EQ(replies.size(), 4);
  EXPECT_THAT(
      replies[2],
      MatchesRegex(
          "info depth 3 multipv 1 score cp -?[0-9]+ nodes [0-9]+ nps [0-9]+ time [0-9]+ pv .*"));
  EXPECT_THAT(replies[3], MatchesRegex("bestmove [a-h][78][a-h][56] ponder [a-h1-8]{4}"));
}

TEST(UciEngine, KeepsToMateNodesAndSearchMoves) {
  const Lines mate = replies_to("position fen 2r4k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1|go mate 2");
  EXPECT_THAT(mate[mate.size() - 2], ContainsRegex("score mate 2 .* pv d5g8 c8g8 h6f7"));
  EXPECT_THAT(replies_to("go nodes 1").back(), MatchesRegex("bestmove [a-h][12][a-h][34]"));
  EXPECT_THAT(replies_to("go searchmoves a2a3 h2h4 depth 3").back(),
              ContainsRegex("bestmove (a2a3|h2h4)"));
}

TEST(UciEngine, AnswersIsreadyAndStopWhileItSearches) {
  Lines replies = replies_to("go infinite|...|isready|...|stop|isready");
  std::erase_if(replies, [](const std::string& line) { return line.starts_with("info"); });
  EXPECT_THAT(replies, ::testing::ElementsAre("readyok", StartsWith("bestmove"), "readyok"));
}

TEST(UciEngine, StillListensAfterASecondGo) {
  EXPECT_THAT(replies_to("go depth 60|go depth 1|...|stop").back(), StartsWith("bestmove"));
}

TEST(UciEngine, HoldsItsMoveUntilItIsStoppedOrThePonderedMoveIsPlayed) {
  for (const char* go : {"go infinite depth 1|...|...|isready|stop",
                         "go ponder depth 1 wtime 99 btime 99|...|...|isready|ponderhit"}) {
    const Lines replies = replies_to(go);
    EXPECT_THAT(replies,
                ::testing::ElementsAre(StartsWith("info"), "readyok", StartsWith("bestmove")))
        << go;
  }
}

TEST(UciEngine, StopsInTime) {
  for (const char* go : {"go movetime 30", "go wtime 70 btime 9999999",
                         "go wtime 70 btime 70 winc 5000 movestogo 1"}) {
    const double began = ticking_clock();
    EXPECT_THAT(replies_to(go).back(), StartsWith("bestmove")) << go;
    EXPECT_LT(ticking_clock() - began, 50) << go;
  }
}

TEST(UciEngine, SharesOutItsOwnClock) {
  const auto limits = [](std::string_view words) {
    return UciLimits(split(words, " "), after(Rules(), "", "e4").position, 20);
  };
  EXPECT_THAT(*limits("wtime 1 btime 60000").usual_time,
              ::testing::AllOf(::testing::Gt(1'000), ::testing::Lt(3'000)));
  EXPECT_GT(limits("btime 60000 movestogo 2").usual_time, limits("btime 60000").usual_time);
  EXPECT_GT(limits("btime 60000 binc 1000").usual_time, limits("btime 60000").usual_time);
  EXPECT_EQ(limits("btime -5").most_time, 0);
}

TEST(UciEngine, GivesSeveralVariations) {
  const Lines replies = replies_to("setoption name multipv value 3|go depth 2");
  ASSERT_EQ(replies.size(), 7);
  std::set<std::string> firsts;
  for (int line = 3; line < 6; ++line)
    firsts.insert(replies[line].substr(replies[line].find(" pv "), 8));
  EXPECT_EQ(firsts.size(), 3);
}

TEST(UciEngine, WritesCastlingAsItsVariantAsks) {
  const std::string search =
      "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1|go depth 1 searchmoves e1h1";
  EXPECT_EQ(replies_to(search).back().substr(0, 13), "bestmove e1g1");
  EXPECT_EQ(replies_to("setoption name UCI_Chess960 value true|" + search).back().substr(0, 13),
            "bestmove e1h1");
}

TEST(UciEngine, ALevelLimitsTheSearch) {
  EXPECT_THAT(replies_to("setoption name Level value 1|go movetime 100000"),
              ::testing::ElementsAre(StartsWith("info depth 1 "), StartsWith("bestmove")));
}

TEST(UciEngine, GivesNoMoveForABadOrFinishedPositionAndGoesOn) {
  for (const char* position :
       {"fen 8/8 w", "startpos moves e2e5", "startpos moves f2f3 e7e5 g2g4 d8h4"}) {
    EXPECT_THAT(replies_to("position " + std::string(position) +
                           "|go depth 1|position startpos|go depth 1"),
                ::testing::ElementsAre(StartsWith("info"), "bestmove 0000",
                                       StartsWith("info depth 1"), StartsWith("bestmove")));
  }
}

TEST(UciManager, SendsTheGameAndTakesOnlyAMove) {
  const AnyMatch match = testing::game_in("1. e4", {});
  Script engine(
      "id name X|option name Threads type spin|uciok|readyok|info depth 1|bestmove e7e5 ponder "
      "a2a3|bestmove resign");
  const Consultation consult = consult_by_uci(engine, ticking_clock);
  EXPECT_EQ(must(consult(match, {50})), "e7e5");
  EXPECT_THAT(engine.heard(), ::testing::ElementsAre(
                                  "uci", "setoption name Threads value 1", "ucinewgame", "isready",
                                  ::testing::EndsWith(" 0 1 moves e2e4"), "go movetime 50"));
  EXPECT_EQ(code_of(consult(match, {50})), "engine_said");
  EXPECT_EQ(code_of(consult(match, {50})), "engine_gone");
}

TEST(UciManager, TellsAnEngineItsClock) {
  Script engine("uciok|readyok|bestmove e7e5");
  const Consultation consult = consult_by_uci(engine, ticking_clock);
  must(consult(testing::game_in("1. e4", {}), {.clock = TimeControl{900, 10}}));
  EXPECT_EQ(engine.heard().back(), "go wtime 900 btime 900 winc 10 binc 10");
}

}  // namespace
}  // namespace ply::chess
