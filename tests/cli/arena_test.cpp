#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Words arena_of_two(const char* first, const char* second, const Words& more) {
  Words words{"arena", "tictactoe", "--seat", first, "--seat", second};
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

std::array<std::int64_t, 3> tally_of(const Json& report, int seat) {
  const Json& tally = report.at("seats").at(seat);
  return {tally.at("wins").as_int64(), tally.at("draws").as_int64(), tally.at("losses").as_int64()};
}

TEST(Arena, ReportsSeatsInTheOrderGiven) {
  const Json report = json_of(arena_of_two("random", "bot:max", {"--games", "40"}));
  EXPECT_EQ(report.at("games"), 40);
  EXPECT_EQ(report.at("seats").at(0).at("name"), "random");
  const auto [wins, draws, losses] = tally_of(report, 1);
  EXPECT_GT(wins, 30);
  EXPECT_EQ(losses, 0);
  EXPECT_THAT(tally_of(report, 0), ElementsAre(0, 40 - wins, wins));
}

TEST(Arena, ACharacterPlaysAtItsLevelAndInItsStyle) {
  const auto tally = [](const char* seat) {
    return tally_of(json_of({"arena", "gomoku", "--seat", seat, "--seat", "bot:2", "--games", "200",
                             "--seed", "1"}),
                    0);
  };
  EXPECT_EQ(tally("bot:mo"), tally("bot:2"));
  EXPECT_NE(tally("bot:hazel"), tally("bot:2"));
}

TEST(Arena, SharedFirstPlaceIsADraw) {
  EXPECT_THAT(tally_of(json_of(arena_of_two("bot:3", "bot:max", {"--games", "6"})), 0),
              ElementsAre(0, 6, 0));
}

TEST(Arena, SeatsRotateAndIntervalsAreWilsons) {
  // Whoever has X wins at once.
  const Words words =
      arena_of_two("bot:1", "bot:1", {"--games", "10", "--position", "xx./oo./... x"});
  const Json report = json_of(words);
  EXPECT_THAT(tally_of(report, 0), ElementsAre(5, 0, 5));
  const Json& interval = report.at("seats").at(0).at("interval");
  EXPECT_NEAR(interval.at(0).as_double(), 0.2366, 0.0001);
  EXPECT_NEAR(interval.at(1).as_double(), 0.7634, 0.0001);
  EXPECT_THAT(output_of(words), HasSubstr("50.0%   23.7% to 76.3%"));
}

TEST(Arena, ResultsFollowTheSeedAndNotTheThreads) {
  const auto seats = [](const char* seed, const char* jobs) {
    return json_of({"arena", "ludo", "--set", "preset=quick", "--seat", "bot:2", "--seat", "random",
                    "--seat", "bot:1", "--games", "60", "--seed", seed, "--jobs", jobs})
        .at("seats");
  };
  const Json alone = seats("3", "1");
  EXPECT_EQ(seats("3", "4"), alone);
  EXPECT_NE(seats("4", "1"), alone);
}

TEST(Arena, EachOpeningIsPlayedFromEverySeat) {
  const Scratch scratch;
  const std::string path = scratch.write("openings", "# X wins\r\na1 b1\r\n\r\na1,b2\r\n");
  const Json report =
      json_of(arena_of_two("bot:max", "bot:max", {"--games", "8", "--openings", path}));
  EXPECT_THAT(tally_of(report, 0), ElementsAre(2, 4, 2));
}

TEST(Arena, OpeningWithOddsKeepsItsPosition) {
  const Scratch scratch;
  const std::string path = scratch.write("book.pgn", R"([Odds "queen"]
[FEN "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]

1. e4 Kd8 *)");
  const Json report = json_of({"arena", "chess", "--seat", "random", "--seat", "random", "--games",
                               "2", "--max-plies", "4", "--openings", path});
  EXPECT_EQ(report.at("unfinished"), 2);
}

TEST(Arena, BadOpeningIsNamedBeforeAnyGame) {
  const Scratch scratch;
  const auto run_with = [&](const char* openings) {
    return run(arena_of_two("random", "random",
                            {"--games", "1", "--openings", scratch.write("o", openings)}));
  };
  expect_refusal(run_with("a1\n\nb2 b2\n"), {scratch.path("o"), "line 3", "move 2"});
  expect_refusal(run_with("a1 resign\n"), {"line 1", "over"});
  expect_refusal(run_with("# none\n"), {"no openings"});
  expect_refusal(run(arena_of_two("random", "random", {"--moves", "resign"})),
                 {"over before it starts"});
}

TEST(Arena, GameThatGoesOnTooLongIsDrawnAmongThoseStillInIt) {
  const Json report =
      json_of({"arena", "ludo", "--seat", "random", "--seat", "random", "--seat", "random",
               "--moves", "2@resign", "--games", "3", "--max-plies", "20"});
  EXPECT_EQ(report.at("unfinished"), 3);
  EXPECT_THAT(tally_of(report, 0), ElementsAre(0, 2, 1));
}

TEST(Arena, ScoreHasAnIntervalFromPairsOfGames) {
  // Whoever has X wins, so all 49 pairs are even. With the won and the lost pair that are always
  // counted in, the variance of the mean is 0.5 / 51².
  const Json score =
      json_of(arena_of_two("bot:1", "bot:1", {"--games", "98", "--position", "xx./oo./... x"}))
          .at("score");
  EXPECT_EQ(score.at("share").to_number<double>(), 0.5);
  EXPECT_EQ(score.at("elo").to_number<double>(), 0);
  EXPECT_NEAR(score.at("interval").at(1).as_double(), 0.5272, 0.0002);
  EXPECT_NEAR(score.at("elo_interval").at(1).as_double(), 18.9, 0.2);
}

TEST(Arena, SequentialTestStopsAtItsVerdictWhateverTheThreads) {
  const auto test = [](const char* first, const char* second, const char* games, const char* jobs) {
    return json_of(
        arena_of_two(first, second, {"--games", games, "--sprt", "0,30", "--jobs", jobs}));
  };
  const Json better = test("bot:2", "bot:1", "5000", "1");
  EXPECT_EQ(better.at("sprt").at("verdict"), "accepted");
  EXPECT_LT(better.at("games").as_int64(), 200);
  EXPECT_EQ(test("bot:2", "bot:1", "5000", "4"), better);
  EXPECT_EQ(test("bot:1", "bot:2", "5000", "2").at("sprt").at("verdict"), "rejected");
  EXPECT_EQ(test("bot:1", "bot:1", "4", "2").at("sprt").at("verdict"), "undecided");
}

TEST(Arena, BadClockOrSequentialTestIsNamed) {
  for (const char* bounds : {"5", "10,0", "0,nan", "0,2000"})
    expect_refusal(run(arena_of_two("random", "random", {"--sprt", bounds})), {"--sprt", bounds});
  for (const char* clock : {"0", "1+x", "1+-1", "100000"})
    expect_refusal(run(arena_of_two("random", "random", {"--clock", clock})), {"--clock", clock});
  expect_refusal(run({"arena", "ludo", "--seat", "random", "--seat", "random", "--seat", "random",
                      "--sprt", "0,10"}),
                 {"two seats"});
}

TEST(Arena, ShowsProgressOnATerminal) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (terminal < 0) GTEST_SKIP() << "this system has no pseudo-terminals";
  ASSERT_EQ(grantpt(terminal) + unlockpt(terminal), 0);
  const Words words = arena_of_two("random", "random", {"--games", "4"});
  const RunResult result = Process(PLYBOARD_PROGRAM, words, "", ptsname(terminal)).finish();
  std::string seen(4'096, '\0');
  const ssize_t size = read(terminal, seen.data(), seen.size());
  close(terminal);
  ASSERT_GT(size, 0);
  EXPECT_THAT(seen, HasSubstr("] 0/4 games"));
  EXPECT_EQ(result.out, output_of(words));
}

}  // namespace
}  // namespace ply::testing
