#include "games/chess/protocols/uci.hpp"

#include <gmock/gmock.h>

#include <set>

#include "games/chess/protocols/uci_limits.hpp"
#include "games/chess/tests/playing.hpp"
#include "tests/support/game_files.hpp"
#include "tests/support/scripted_channel.hpp"

namespace ply::chess {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using testing::Lines;
using ::testing::MatchesRegex;
using testing::ScriptedChannel;
using ::testing::StartsWith;
using testing::ticking_clock;

Lines replies_to(const std::string& commands) {
  ScriptedChannel manager(commands);
  serve_uci(manager, {ticking_clock, "1.2"});
  return manager.received();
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
  EXPECT_THAT(*limits("wtime 1 btime 60000").soft_time_limit,
              ::testing::AllOf(::testing::Gt(1'000), ::testing::Lt(3'000)));
  EXPECT_GT(limits("btime 60000 movestogo 2").soft_time_limit,
            limits("btime 60000").soft_time_limit);
  EXPECT_GT(limits("btime 60000 binc 1000").soft_time_limit, limits("btime 60000").soft_time_limit);
  EXPECT_EQ(limits("btime -5").hard_time_limit, 0);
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

TEST(UciEngine, ReadsNumbersAsManagersWriteThem) {
  for (const char* word : {"1500", "1500.0", "1500,9", "+1500", "1.5e3", "1.5E+03", "15000e-1"})
    EXPECT_EQ(parse_uci_number(word), 1'500) << word;
  EXPECT_EQ(parse_uci_number("-0.5"), 0);
  EXPECT_GT(parse_uci_number(std::string(30, '9')), 1'000'000'000);
  for (const char* word : {"", ".", "e2e4", "1e", "1.2.3"})
    EXPECT_FALSE(parse_uci_number(word)) << word;
}

TEST(UciEngine, AnswersAGoThatIsMeantToEndWithoutBeingStopped) {
  for (const char* go : {"go wtime 150.0 btime 150.0", "go btime 100", "go mate 1"}) {
    // An endless search would answer `isready` before it gave its move.
    std::string commands = go;
    for (int silence = 0; silence < 20; ++silence) commands += "|...";
    const Lines replies = replies_to(commands + "|isready|stop");
    EXPECT_THAT(replies[replies.size() - 2], StartsWith("bestmove")) << go;
    EXPECT_EQ(replies.back(), "readyok") << go;
  }
  for (const char* words : {"movetime soon", "depth", "winc 100 binc 100"})
    EXPECT_EQ(UciLimits(split(words, " "), start_position(), 20).hard_time_limit, 1'000) << words;
  EXPECT_TRUE(UciLimits({}, start_position(), 20).is_infinite);
}

TEST(UciEngine, ItsMoveAlwaysFollowsAnInfoLineThatHasIt) {
  for (const char* variations : {"1", "3"}) {
    for (int nodes = 0; nodes < 600; nodes += 37) {
      const Lines replies = replies_to("setoption name MultiPV value " + std::string(variations) +
                                       "|go nodes " + std::to_string(nodes));
      const auto last = std::find_if(replies.rbegin(), replies.rend(), [](const std::string& line) {
        return line.contains(" multipv 1 score cp ");
      });
      ASSERT_NE(last, replies.rend()) << nodes;
      EXPECT_THAT(*last, ContainsRegex("cp -?[0-9]{1,3} .* pv " + replies.back().substr(9, 4)));
    }
  }
}

TEST(UciEngine, AMateComesWithItsWholeLineOrAsABound) {
  int whole_lines = 0;
  for (const std::string fen : {"8/8/7k/1Q6/K7/8/8/8 w", "8/6k1/8/8/2K5/8/1Q6/8 b",
                                "6k1/8/8/4K3/8/8/8/R7 w", "8/8/3k4/8/8/8/RR6/K7 w"}) {
    for (const std::string& line : replies_to("position fen " + fen + "|go nodes 100000")) {
      if (!line.contains(" score mate ") || line.contains("bound ")) continue;
      const std::string moves = line.substr(line.find(" pv ") + 4);
      const int mate = parse_int(split(line, " ")[7]).value();
      EXPECT_EQ(std::ssize(split(moves, " ")), mate > 0 ? 2 * mate - 1 : -2 * mate) << line;
      EXPECT_EQ(reason_of(after(Rules(), fen, moves)), "checkmate") << line;
      ++whole_lines;
    }
  }
  EXPECT_GT(whole_lines, 10);
}

TEST(UciEngine, ShowsItsChancesWhenAsked) {
  const auto chances = [](const std::string& fen) {
    const Lines replies =
        replies_to("setoption name UCI_ShowWDL value true|position fen " + fen + "|go depth 1");
    const std::string text = replies.front().substr(replies.front().find(" wdl ") + 5);
    const auto wdl = parse_ints(text.substr(0, text.find(" nodes")), " ").value();
    EXPECT_EQ(wdl.at(0) + wdl.at(1) + wdl.at(2), 1'000) << fen;
    return wdl;
  };
  EXPECT_THAT(replies_to("uci"), Contains("option name UCI_ShowWDL type check default false"));
  EXPECT_GT(chances("4k3/8/8/8/8/8/8/QQ2K3 w")[0], 950);
  EXPECT_GT(chances("4k3/8/8/8/8/8/8/QQ2K3 b")[2], 950);
  EXPECT_EQ(chances("6k1/5ppp/8/8/8/8/8/R3K3 w")[0], 1'000);
  EXPECT_FALSE(replies_to("go depth 1").front().contains("wdl"));
}

TEST(UciEngine, SaysWhenItCannotTakeASetting) {
  EXPECT_THAT(
      replies_to("setoption name Threads value 999|setoption name UCI_Chess960 value maybe|"
                 "setoption name SyzygyPath value ./tables/|setoption name Hash value 8.0"),
      ::testing::ElementsAre(ContainsRegex("Threads .* 256"), ContainsRegex("true or false"),
                             ContainsRegex("no tablebases")));
}

TEST(UciManager, SendsTheGameAndTakesOnlyAMove) {
  const AnyMatch match = testing::game_in("1. e4", {});
  ScriptedChannel engine(
      "id name X|option name Threads type spin|uciok|readyok|info depth 1|bestmove e7e5 ponder "
      "a2a3|bestmove resign");
  const EngineClient ask = uci_client(engine, ticking_clock);
  EXPECT_EQ(must(ask(match, {50})), "e7e5");
  EXPECT_THAT(
      engine.received(),
      ::testing::ElementsAre("uci", "setoption name Threads value 1", "ucinewgame", "isready",
                             ::testing::EndsWith(" 0 1 moves e2e4"), "go movetime 50"));
  EXPECT_EQ(code_of(ask(match, {50})), "engine_said");
  EXPECT_EQ(code_of(ask(match, {50})), "engine_gone");
}

TEST(UciManager, TellsAnEngineItsClock) {
  ScriptedChannel engine("uciok|readyok|bestmove e7e5");
  const EngineClient ask = uci_client(engine, ticking_clock);
  must(ask(testing::game_in("1. e4", {}), {.clock = TimeControl{900, 10}}));
  EXPECT_EQ(engine.received().back(), "go wtime 900 btime 900 winc 10 binc 10");
}

}  // namespace
}  // namespace ply::chess
