// Buildings and mortgages.

#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

/// Seat 1 takes 32 houses, less `spare`, which is 0 or 4.
void use_up_houses(Scene& scene, int spare) {
  scene.give(1, {21, 22, 24, 26, 28, 29}, 4);
  scene.give(1, {37, 39}, 4 - spare / 2);
}

TEST(Building, NeedsTheWholeGroupUnmortgaged) {
  Scene scene;
  scene.give(0, {5, 6, 8});
  EXPECT_EQ(scene.verdict("build:5"), "not_a_street");
  EXPECT_EQ(scene.verdict("build:9"), "not_yours");
  EXPECT_EQ(scene.verdict("build:6"), "group_incomplete");
  scene.give_mortgaged(0, {9});
  EXPECT_EQ(scene.verdict("build:6"), "group_mortgaged");
  scene.play("lift:9");
  EXPECT_EQ(scene.verdict("build:6"), "ok");
  scene.cash(0) = 49;
  EXPECT_EQ(scene.verdict("build:6"), "not_enough_cash");
}

TEST(Building, IsEvenGoingUpAndComingDownAndSellsAtHalfPrice) {
  Scene scene;
  scene.give(0, {1, 2});
  scene.play("build:1");
  EXPECT_EQ(scene.verdict("build:1"), "build_evenly");
  scene.play("build:2 build:2");
  EXPECT_EQ(scene.verdict("sell:1"), "sell_evenly");
  scene.play("sell:2");
  EXPECT_EQ(scene.cash(0), 1500 - 3 * 40 + 20);
}

TEST(Building, AHotelReplacesFourHouses) {
  Scene scene;
  scene.give(0, {1, 2}, 4);
  scene.play("build:1");
  EXPECT_EQ(scene.view().houses, 28);
  EXPECT_EQ(scene.view().hotels, 11);
  scene.play("sell:1");
  EXPECT_EQ(scene.view().houses, 24);
  EXPECT_EQ(scene.view().hotels, 12);
}

TEST(Building, NoHotelGoesOnAHotelForBotsEither) {
  Scene scene;
  scene.give(0, {1, 2}, hotel);
  EXPECT_EQ(scene.verdict("build:1"), "has_hotel");
  scene.land_on(20);
  for (int level = 1; level <= 3; ++level) EXPECT_EQ(scene.choice_text(level), "end");
}

TEST(Shortage, WithNoHousesNobodyBuildsOneOrSkipsToAHotel) {
  Scene scene;
  use_up_houses(scene, 0);
  scene.give(0, {1, 2});
  EXPECT_EQ(scene.verdict("build:1"), "no_houses");
  scene.state.mover = 1;
  EXPECT_EQ(scene.verdict("build:21"), "ok");
}

TEST(Shortage, ThereAreTwelveHotels) {
  Scene scene;
  scene.give(1, {6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24}, hotel);
  scene.give(0, {1, 2}, 4);
  EXPECT_EQ(scene.verdict("build:1"), "no_hotels");
}

TEST(Shortage, BreakingAHotelNeedsFourHousesButAGroupCanAlwaysBeCleared) {
  Scene scene;
  use_up_houses(scene, 4);
  scene.give(0, {1, 2}, hotel);
  scene.play("sell:1");
  EXPECT_EQ(scene.verdict("sell:2"), "no_houses_for_hotel");
  scene.play("sell-all:2");
  EXPECT_EQ(scene.cash(0), 1500 + 10 * 20);
  EXPECT_EQ(scene.view().houses, 4);
}

TEST(Shortage, IsLiftedByTheHouseRule) {
  Scene scene("unlimited_buildings=true");
  use_up_houses(scene, 0);
  scene.give(0, {1, 2});
  scene.give(0, {6, 8, 9}, hotel);
  scene.play("build:1 sell:6");
  EXPECT_EQ(scene.view().houses, std::nullopt);
}

TEST(Mortgage, NeedsAGroupWithNoBuildings) {
  Scene scene;
  scene.give(0, {1}, 1);
  scene.give(0, {2});
  EXPECT_EQ(scene.verdict("mortgage:2"), "group_has_buildings");
}

TEST(Mortgage, PaysHalfAndLiftsAtATenthMoreRoundedUp) {
  Scene scene;
  scene.give(0, {1});
  scene.play("mortgage:1");
  EXPECT_EQ(scene.cash(0), 1525);
  EXPECT_EQ(scene.verdict("mortgage:1"), "already_mortgaged");
  EXPECT_EQ(scene.view().deeds[1]->lift->amount, 28);
  scene.play("lift:1");
  EXPECT_EQ(scene.cash(0), 1497);
  EXPECT_EQ(scene.verdict("lift:1"), "not_mortgaged");
}

TEST(Mortgage, ItsReceiverLiftsAtOnceOrPaysInterestNowAndAgainLater) {
  Scene scene;
  scene.give_mortgaged(1, {5, 15});
  scene.give_mortgaged(0, {25});
  scene.play("offer:1:c100:5+15 accept:1");
  EXPECT_EQ(scene.view().pending.received->keep.amount, 18);
  EXPECT_EQ(scene.verdict("roll"), "not_now");
  EXPECT_EQ(scene.verdict("lift:25"), "not_now");
  scene.play("lift:5 keep");
  EXPECT_EQ(scene.cash(0), 1400 - 99 - 9);
  scene.play("lift:15");
  EXPECT_EQ(scene.cash(0), 1400 - 99 - 9 - 99);
}

}  // namespace
}  // namespace ply::estates
