#include <gtest/gtest.h>

#include <boost/json/serialize.hpp>

#include "engine/match/match_json.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::ludo {

namespace {

SnapshotJson snapshot_after(std::string_view moves) {
  AnyMatch match = testing::must(AnyMatch::open(registered_games(), {.game = "ludo"}));
  testing::must(match.play_all(moves));
  return snapshot_json(match);
}

std::string auto_move_after(std::string_view moves) {
  return boost::json::serialize(to_json(snapshot_after(moves).auto_move));
}

TEST(LudoAutoPlay, RollsWithAutoRollOrRealDice) {
  EXPECT_EQ(auto_move_after(""), R"({"move":"roll","settings":["auto_roll","real_dice"]})");
}

TEST(LudoAutoPlay, MakesAMoveOnlyIfThereIsNoOther) {
  EXPECT_EQ(auto_move_after("roll 6"), R"({"move":"enter","settings":["auto_forced"]})");
  EXPECT_EQ(auto_move_after("roll 6 enter roll 6"), "null");
}

TEST(LudoAutoPlay, NamesTheRollerOnlyWhileChanceIsToAct) {
  EXPECT_EQ(snapshot_after("").roller, std::nullopt);
  EXPECT_EQ(snapshot_after("roll 3 roll").roller, 1);
  EXPECT_EQ(auto_move_after("roll"), "null");
}

TEST(LudoAutoPlay, OffersNothingOnceTheGameIsOver) {
  EXPECT_EQ(auto_move_after("abort"), "null");
}

}  // namespace
}  // namespace ply::ludo
