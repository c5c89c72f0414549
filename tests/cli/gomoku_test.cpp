#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view two_games = "(;GM[4]PB[Ada];B[hh];W[aa])\n(;GM[4]SZ[19]RE[B+R];B[aa])\n";

/// An arena of level 1 against a shell script that is given a millisecond a move.
RunResult against_script(const Scratch& scratch, std::string_view body) {
  const std::string path = scratch.write("engine", "#!/bin/sh\n" + std::string(body) + '\n');
  std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  return run({"arena", "gomoku", "--seat", "bot:1", "--seat", "gomocup:" + path, "--games", "2",
              "--jobs", "2", "--ms", "1", "--json"});
}

TEST(GameFiles, ShowPrintsEachGameOrTheOneAskedFor) {
  const Scratch scratch;
  const std::string path = scratch.write("two.sgf", two_games);
  EXPECT_EQ(json_lines_of({"show", "--file", path}).size(), 2);
  EXPECT_EQ(json_of({"show", "--file", path, "--game", "2"}).at("plies"), 1);
  expect_refusal(run({"show", "--file", path, "--game", "3"}), {"no game 3", "holds 2"});
}

TEST(GameFiles, ABadGameIsNamedAndTheOthersAreStillShown) {
  const Scratch scratch;
  const std::string path =
      scratch.write("bad.sgf", "(;GM[4];B[hh]\n;W[hh])" + std::string(two_games));
  const RunResult result = run({"show", "--file", path, "--json"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(std::ranges::count(result.out, '\n'), 2);
  EXPECT_THAT(result.err, HasSubstr("bad.sgf: game 1, line 2, move 2 (“h8”): h8 is already taken"));
}

TEST(GameFiles, ConvertRoundTripsThroughEveryFormat) {
  const Scratch scratch;
  std::string path = scratch.write("moves.txt", "H8 a15\r\nb1");
  for (const char* format : {"psq", "json", "sgf"}) {
    const std::string next = scratch.path(std::string("game.") + format);
    output_of({"convert", path, "--to", format, "-o", next});
    path = next;
  }
  EXPECT_THAT(contents_of(path), HasSubstr(";B[hh];W[aa];B[bo])"));
}

TEST(GameFiles, ConvertRefusesWhatTheFormatCannotHoldAndWritesNothing) {
  const Scratch scratch;
  const std::string path = scratch.write("two.sgf", two_games);
  const std::string kept = scratch.write("kept.psq", "kept");
  expect_refusal(run({"convert", path, "--to", "psq", "-o", kept}), {"--game N"});
  expect_refusal(run({"convert", path, "--to", "doc", "-o", kept}), {"json, psq, sgf"});
  EXPECT_EQ(contents_of(kept), "kept");
}

TEST(Engine, SpeaksGomocupWhenAskedOrWhenItsNameSaysSo) {
  constexpr std::string_view session = "START 15\r\nINFO timeout_turn 20\r\nBEGIN\r\nEND\r\n";
  EXPECT_EQ(output_of({"engine", "gomocup"}, session), "OK\n7,7\n");
  const Scratch scratch;
  const std::string link = scratch.path("pbrain-plyboard");
  std::filesystem::create_symlink(PLYBOARD_PROGRAM, link);
  EXPECT_EQ(Process(link.c_str(), {}, session).finish().out, "OK\n7,7\n");
  expect_refusal(run({"engine", "morse"}), {"morse", "gomocup"});
}

TEST(ArenaOfPrograms, PlaysOurOwnEngineToTheEnd) {
  const RunResult result = against_script(Scratch(), "exec '" PLYBOARD_PROGRAM "' engine gomocup");
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(json(result.out).at("endings").at("line"), 2);
}

TEST(ArenaOfPrograms, AnOpponentThatHangsCrashesOrCheatsForfeits) {
  const std::vector<std::pair<std::string_view, std::string_view>> opponents{
      {"echo OK; exec sleep 60", "did not answer in time"},
      {"read line; kill -KILL $$", "has stopped"},
      {"echo OK; for move in 1 2 3; do echo 0,0; done; exec sleep 60", "already taken"},
      {"echo OK; echo resign; exec sleep 60", "resign"}};
  for (const auto& [script, cause] : opponents) {
    const RunResult result = against_script(Scratch(), script);
    EXPECT_EQ(result.status, 0) << script;
    EXPECT_THAT(result.err, HasSubstr(std::string(cause)));
    const Json report = json(result.out);
    EXPECT_EQ(report.at("seats").at(0).at("wins"), 2) << script;
    EXPECT_EQ(report.at("seats").at(1).at("faults"), 2) << script;
  }
}

TEST(ArenaOfPrograms, RefusesAMissingProgramBeforeAnyGame) {
  expect_refusal(run({"arena", "gomoku", "--seat", "bot:1", "--seat", "gomocup:./absent"}),
                 {"absent", "cannot be started"});
}

}  // namespace
}  // namespace ply::testing
