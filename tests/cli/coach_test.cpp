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

TEST(ReviewCommand, AForcedLossFromABadPositionIsAMistake) {
  const Scratch scratch;
  const std::string file = scratch.write("game.txt", "a1 h8 a15 h9 o1 h10 o15 h7 c1 h6\n");
  EXPECT_THAT(output_of({"review", file}), HasSubstr("(proven loss in"));
}

}  // namespace
}  // namespace ply::testing
