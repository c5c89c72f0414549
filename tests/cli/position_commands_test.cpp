#include <gmock/gmock.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/registry.hpp"
#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::HasSubstr;

TEST(Help, ListsEveryCommandAndEachHasExamples) {
  const std::string help = output_of({"--help"});
  EXPECT_EQ(output_of({}), help);
  for (const std::string command :
       {"serve", "games", "play", "show", "best", "solve", "perft", "arena", "verify"}) {
    EXPECT_THAT(help, HasSubstr("plyboard " + command));
    const std::string own = output_of({command, "--help"});
    EXPECT_THAT(own.substr(own.find("Examples:")), HasSubstr("plyboard " + command));
    EXPECT_THAT(own, HasSubstr("--json"));
  }
  EXPECT_THAT(output_of({"--version"}), ::testing::MatchesRegex("plyboard [0-9.]+\n"));
}

TEST(Help, GivesTheOptionsAndPresetsOfTheGameThatIsNamed) {
  for (const AnyGame& game : registered_games()) {
    const std::string help = output_of({"play", std::string(game.info.id), "--help"});
    for (const OptionSpec& spec : game.info.options) {
      EXPECT_THAT(help, HasSubstr(std::string(spec.key) + '=' + spec.initial_text()));
    }
    for (const Preset& preset : game.info.presets) {
      EXPECT_THAT(help, HasSubstr("preset=" + std::string(preset.name)));
    }
    EXPECT_EQ(help.find("Seats:"), help.rfind("Seats:"));
  }
}

TEST(Games, ListsEveryRegisteredGame) {
  const Json games = json_of({"games"});
  ASSERT_EQ(games.as_array().size(), registered_games().size());
  EXPECT_EQ(games.at(0).at("id"), "tictactoe");
  EXPECT_EQ(games.at(0).at("levels"), 3);
  EXPECT_EQ(games.at(0).at("options").at(0).at("key"), "width");
  EXPECT_EQ(games.at(0).at("presets").at(1).at("name"), "4x4");
  EXPECT_THAT(output_of({"games"}), HasSubstr("tictactoe: Tic-tac-toe"));
}

TEST(Show, DrawsThePositionWithItsMoves) {
  EXPECT_EQ(output_of({"show", "tictactoe", "--moves", "b2,a1 c3"}),
            " 3  . . X\n 2  . X .\n 1  O . .\n    a b c\n\n"
            "O to move.\nMoves: b1 c1 a2 c2 a3 b3\nPosition: ..x/.x./o.. o\n");
}

TEST(Show, TakesOptionsAndAPositionInAnyOrder) {
  const Json shown = json_of({"show", "--set", "preset=4x4", "tictactoe", "--set", "height=3",
                              "--position", "xxx./ooo./.... x", "--moves", "d3"});
  EXPECT_EQ(shown.at("turn"), nullptr);
  EXPECT_EQ(shown.at("moves"), json("[]"));
  EXPECT_EQ(shown.at("result"), json(R"({"ranks": [1, 2], "reason": "line"})"));
  EXPECT_EQ(shown.at("plies"), 1);
  EXPECT_EQ(shown.at("position"), "xxxx/ooo./.... o");
}

TEST(Show, KnowsOfChanceAndOfMoreSeats) {
  const Json shown = json_of({"show", "ludo", "--players", "3", "--moves", "roll"});
  EXPECT_EQ(shown.at("turn"), "chance");
  EXPECT_EQ(shown.at("moves"), json(R"(["1", "2", "3", "4", "5", "6"])"));
  EXPECT_EQ(shown.at("playing"), json("[0, 1, 2]"));
  EXPECT_THAT(output_of({"show", "ludo", "--players", "3", "--moves", "1@resign 0@resign"}),
              HasSubstr("Yellow wins (by resignation). Place 2: Red. Place 3: Green."));
}

TEST(Show, GivesTheEndOfARecord) {
  const std::string fixture = PLYBOARD_SOURCE_DIR "/games/tictactoe/fixtures/take-back";
  const Json shown = json_of({"show", "--file", fixture + ".json"});
  const Json expected = json(contents_of(fixture + ".expected"));
  for (const auto& [key, value] : expected.as_object()) EXPECT_EQ(shown.at(key), value);
}

TEST(Best, IsTheTopLevelUnlessToldOtherwise) {
  for (const std::string seed : {"1", "2", "3", "4", "5"}) {
    EXPECT_EQ(output_of({"best", "tictactoe", "--moves", "a1", "--seed", seed}), "b2\n");
  }
  const Words timed{"best", "tictactoe", "--moves", "a1", "--level", "max", "--ms", "600000"};
  EXPECT_EQ(json_of(timed).at("move"), "b2");
  EXPECT_EQ(json_of({"best", "tictactoe", "--level", "1"}).at("nodes"), 0);
}

TEST(Best, FollowsItsSeed) {
  const auto move = [](const char* seed) {
    return output_of({"best", "tictactoe", "--set", "preset=6x5", "--level", "1", "--seed", seed});
  };
  EXPECT_EQ(move("18446744073709551615"), move("18446744073709551615"));
  EXPECT_NE(move("1"), move("2"));
}

TEST(Solve, ScoresEachLineForTheSideToMove) {
  EXPECT_EQ(output_of({"solve", "tictactoe", "--no-book"}, "a1\n\na1 b1\na1,b1,b2"),
            "a1 0\n 0\na1 b1 3\na1,b1,b2 -3\n");
  EXPECT_EQ(json_of({"solve", "tictactoe", "--moves", "a1"}, "b1\n"),
            json(R"({"moves": "b1", "score": 3})"));
}

TEST(Solve, ReadsLinesHoweverTheyWereSaved) {
  const std::string utf16(
      "\xFF\xFE"
      "a\0"
      "1\0\r\0\n\0"
      "b\0"
      "2\0\n\0",
      16);
  for (const std::string& input :
       Words{"a1\r\nb2\r\n", "a1\rb2\r", "a1\r\r\nb2\r\r\n", "\uFEFFa1 \nb2\n\x1A", utf16}) {
    EXPECT_EQ(output_of({"solve", "tictactoe"}, input), "a1 0\nb2 0\n");
  }
}

TEST(Solve, ReportsBadLinesAndGoesOn) {
  const RunResult result = run({"solve", "tictactoe"}, "a1 a1\nb2\na1 agree-draw\n");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "b2 0\n");
  EXPECT_EQ(result.err,
            "plyboard: stdin, line 1: move 2 (“a1”): a1 is already taken\n"
            "plyboard: stdin, line 3: the game is over\n");
}

TEST(Perft, PrintsTheCountAlone) {
  EXPECT_EQ(output_of({"perft", "tictactoe", "6"}), "54720\n");
  EXPECT_EQ(output_of({"perft", "tictactoe", "0"}), "1\n");
  EXPECT_EQ(output_of({"perft", "tictactoe", "1", "--moves", "agree-draw"}), "0\n");
  EXPECT_EQ(json_of({"perft", "ludo", "2"}), json(R"({"depth": 2, "leaves": 6})"));
}

}  // namespace
}  // namespace ply::testing
