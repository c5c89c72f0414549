#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

TEST(ChessCommands, TakeSanAndFenAndGiveCoordinates) {
  EXPECT_EQ(output_of({"best", "chess", "--moves", "1. f3 e5 2. g4", "--level", "5"}), "d8h4\n");
  const Json shown =
      json_of({"show", "chess", "--position", "4k3/8/8/8/8/8/8/4K2R w K", "--moves", "0-0"});
  EXPECT_EQ(shown.at("position"), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
  expect_refusal(run({"show", "chess", "--position", "8/8/8/8/8/8/8/4K3 w"}),
                 {"Black has no king"});
  expect_refusal(run({"show", "chess", "--moves", "Nf3 a6 d3 a5 Nd2"}), {"move 5", "Nbd2 or Nfd2"});
}

TEST(ChessCommands, APgnLargerThanAnyRecordIsStreamed) {
  const Scratch scratch;
  const std::string game =
      "[Event \"?\"]\n\n1. e4 {" + std::string(1U << 20U, ' ') + "} e5 1-0\n\n";
  std::string text;
  for (int count = 0; count < 18; ++count) text += game;
  const JsonArray shown = json_lines_of({"show", "--file", scratch.write("large.pgn", text)});
  ASSERT_EQ(shown.size(), 18);
  EXPECT_EQ(shown.back().at("plies"), 2);
}

TEST(ChessCommands, ConvertWritesTheValidGamesAndNamesTheBadOne) {
  const Scratch scratch;
  const std::string path = scratch.write("club.pgn", "1. e4 *\n1. e4 e5\n2. Ke3 *\n1. d4 *\n");
  const RunResult result = run({"convert", path, "--to", "fen"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(std::ranges::count(result.out, '\n'), 2);
  EXPECT_THAT(result.err, ::testing::HasSubstr("club.pgn: game 2, line 3, move 2 (“2.Ke3”)"));
}

TEST(ChessCommands, AnEndlessSearchEndsWithItsInput) {
  EXPECT_THAT(output_of({"engine", "uci"}, "uci\r\nposition startpos\r\ngo infinite\r\n"),
              ::testing::HasSubstr("\nbestmove "));
}

TEST(ChessCommands, TheTableIsMadeAtIsreadyAndIsSmallerWhereMemoryIsShort) {
  const auto run_in_400_mb = [](std::string_view commands) {
    const Words words{"-c", R"(ulimit -v 400000 && exec "$0" engine uci)", PLYBOARD_PROGRAM};
    return Process("/bin/sh", words, commands).finish();
  };
  if (run_in_400_mb("quit\n").status != 0) GTEST_SKIP() << "a sanitizer needs more address space";
  const RunResult result = run_in_400_mb("setoption name Hash value 2048\nisready\ngo depth 3\n");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, ::testing::MatchesRegex(
                              "info string .* Hash is [0-9]+ MB\nreadyok\n.*\nbestmove .*"));
}

TEST(ChessCommands, SeveralThreadsFindTheMateAndKeepToTheSearchMoves) {
  const std::string threads = "setoption name Threads value 3\n";
  EXPECT_THAT(output_of({"engine", "uci"},
                        threads + "position fen 2r4k/6pp/7N/3Q4/8/8/8/6K1 w\ngo depth 8\n"),
              ::testing::ContainsRegex("score mate 2 .*bestmove d5g8"));
  EXPECT_THAT(output_of({"engine", "uci"}, threads + "go depth 8 searchmoves g2g4\n"),
              ::testing::HasSubstr("bestmove g2g4"));
}

TEST(ChessCommands, ArenaTellsAnEngineWhatIsLeftOfItsClock) {
  const Scratch scratch;
  const std::string engine = scratch.write("engine", R"(#!/bin/sh
set -- g1f3 b1c3 c3b1
while read -r word rest; do
  case $word in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) echo "$rest" >>"$0.heard"; echo "bestmove $1"; shift ;;
  esac
done
)");
  std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
  output_of({"arena", "chess", "--seat", "uci:" + engine, "--seat", "bot:1", "--games", "1",
             "--clock", "600+100", "--max-plies", "5"});
  // The first move is off the clock, since a program starts up in it.
  EXPECT_THAT(contents_of(engine + ".heard"),
              ::testing::MatchesRegex("(wtime 600000 btime 600000 winc 100000 binc 100000\n){2}"
                                      "wtime (6[6-9]|70)[0-9]{4} .*"));
}

TEST(ChessCommands, ArenaPlaysAUciEngineFromPositions) {
  const Scratch scratch;
  const std::string engine = scratch.path("uci-plyboard");
  std::filesystem::create_symlink(PLYBOARD_PROGRAM, engine);
  const std::string openings =
      scratch.write("mates.epd", "6k1/5ppp/8/8/8/8/8/R5K1 w - - id \"back rank\";\n");
  const Json report = json_of({"arena", "chess", "--seat", "bot:3", "--seat", "uci:" + engine,
                               "--games", "2", "--ms", "200", "--openings", openings});
  EXPECT_EQ(report.at("endings").at("checkmate"), 2);
  EXPECT_EQ(report.at("seats").at(1).at("wins"), 1);
}

}  // namespace
}  // namespace ply::testing
