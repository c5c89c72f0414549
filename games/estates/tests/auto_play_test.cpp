#include <gtest/gtest.h>

#include <boost/json/serialize.hpp>

#include "engine/match/match_json.hpp"
#include "games/estates/rules.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::estates {

namespace {

SnapshotJson snapshot_after(std::string_view moves) {
  AnyMatch match = testing::must(AnyMatch::open(registered_games(), {.game = "estates"}));
  testing::must(match.play_all(moves));
  return snapshot_json(match);
}

std::string auto_move_after(std::string_view moves) {
  return boost::json::serialize(to_json(snapshot_after(moves).auto_move));
}

TEST(EstatesAutoPlay, RollsOnlyWithAutoRoll) {
  EXPECT_EQ(auto_move_after(""), R"({"move":"roll","settings":["auto_roll"]})");
}

TEST(EstatesAutoPlay, EndsATurnOnlyIfThereIsNothingElseToDo) {
  // The new deed can be mortgaged.
  EXPECT_EQ(auto_move_after("roll 2-4 buy"), "null");
  // The second seat has only `end` listed, but it can make an offer for the first seat's deed.
  std::string moves = "roll 2-4 buy end roll 4-6";
  EXPECT_EQ(snapshot_after(moves).moves, std::vector<std::string>{"end"});
  EXPECT_EQ(auto_move_after(moves), "null");
  for (int offer = 0; offer < offers_per_turn; ++offer) moves += " offer:0:c10:6 decline";
  EXPECT_EQ(auto_move_after(moves), R"({"move":"end","settings":["auto_forced"]})");
}

TEST(EstatesAutoPlay, LeavesAPurchaseToThePlayer) {
  EXPECT_EQ(auto_move_after("roll 2-4"), "null");
}

TEST(EstatesAutoPlay, NamesTheRollerOfDiceButNotOfACard) {
  EXPECT_EQ(snapshot_after("roll 4-6 roll").roller, 1);
  EXPECT_TRUE(snapshot_after("roll 1-2").turn.is_chance());
  EXPECT_EQ(snapshot_after("roll 1-2").roller, std::nullopt);
}

}  // namespace
}  // namespace ply::estates
