#include <gmock/gmock.h>

#include "tests/cli/program.hpp"

namespace ply::testing {
namespace {

using ::testing::HasSubstr;

TEST(Analyse, GivesEveryMoveTheBestFirst) {
  const Json analysis = json_of({"analyse", "tictactoe", "--moves", "a1 b1 a2 b2"});
  const JsonArray& moves = analysis.at("moves").as_array();
  EXPECT_EQ(moves.size(), 5);
  EXPECT_EQ(moves.front().at("proven"), "win");
  EXPECT_EQ(moves.front().at("line"), json(R"(["a3"])"));
  EXPECT_EQ(moves.front().at("reason").at("code"), "completes_line");
  EXPECT_EQ(moves.back().at("proven"), "loss");
  EXPECT_THAT(output_of({"analyse", "chess", "--ms", "50"}), HasSubstr("estimate"));
}

TEST(Analyse, RefusesWhereNoSeatIsToMove) {
  expect_refusal(run({"analyse", "tictactoe", "--moves", "a1 b1 a2 b2 a3"}), {"the game is over"});
  expect_refusal(run({"analyse", "ludo", "--moves", "roll"}), {"chance is to act"});
}

TEST(ReviewCommand, ReadsAnotherProgramsFile) {
  const Scratch scratch;
  const std::string file = scratch.write("game.pgn", "1. f3 e5 2. g4 Qh4# 0-1\n");
  EXPECT_THAT(output_of({"review", file}),
              HasSubstr("Ply 3, White: g4 (proven loss in 1)\n  Reply:  Qh4# is checkmate."));
  EXPECT_EQ(json_of({"review", file}).at("standings").as_array().size(), 5);
}

TEST(ReviewCommand, GivesEachPlyAGradeAndEachSeatAnAccuracy) {
  const Scratch scratch;
  const Json review = json_of({"review", scratch.write("game.pgn", "1. e4 e5 2. Ba6 Nxa6 0-1\n")});
  const JsonArray& grades = review.at("grades").as_array();
  ASSERT_EQ(grades.size(), 5);
  EXPECT_EQ(grades[2], "blunder");
  EXPECT_TRUE(grades[4].is_null());
  EXPECT_LT(review.at("seats").at(0).at("accuracy").as_int64(), 60);
  EXPECT_GT(review.at("seats").at(1).at("accuracy").as_int64(), 85);
  EXPECT_EQ(review.at("opening").at("eco"), "C20");
}

TEST(ReviewCommand, WritesAnAnnotatedGameThatKeepsItsOwnNotesAndGainsNothingASecondTime) {
  const Scratch scratch;
  const std::string file = scratch.write("game.pgn", "1. e4 {mine} e5 2. Ba6 Nxa6 0-1\n");
  const std::string annotated = output_of({"review", file, "--to", "pgn"});
  EXPECT_THAT(annotated, HasSubstr("1. e4 {mine}"));
  EXPECT_THAT(annotated,
              ::testing::ContainsRegex("Ba6 \\$4\\s\\{Blunder\\. Ba6 puts White’s bishop on a6"));
  EXPECT_THAT(annotated, HasSubstr("(2. "));
  EXPECT_EQ(output_of({"review", scratch.write("again.pgn", annotated), "--to", "pgn"}), annotated);
  expect_refusal(run({"review", file, "-o", "out.pgn"}), {"--to"});
}

TEST(Show, NamesTheOpeningAlsoAfterATransposition) {
  for (const char* moves : {"e4 e5 Nf3 Nc6 Bb5", "Nf3 Nc6 e4 e5 Bb5 h6"}) {
    EXPECT_EQ(json_of({"show", "chess", "--moves", moves}).at("opening"),
              json(R"({"eco": "C60", "name": "Ruy Lopez"})"));
  }
  EXPECT_FALSE(json_of({"show", "chess"}).as_object().contains("opening"));
}

TEST(ReviewCommand, AForcedLossFromABadPositionIsAMistake) {
  const Scratch scratch;
  const std::string file = scratch.write("game.txt", "a1 h8 i9 h9 g9 h10 o15 h7 c1 h6\n");
  EXPECT_THAT(output_of({"review", file}), HasSubstr("o15 (proven loss in"));
}

}  // namespace
}  // namespace ply::testing
