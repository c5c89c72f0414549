// Buildings and mortgages.

#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

/// Seat 1 takes 32 houses, less `spare`, which is 0 or 4.
void use_up_houses(TestGame& game, int spare) {
  game.give(1, {21, 22, 24, 26, 28, 29}, 4);
  game.give(1, {37, 39}, 4 - spare / 2);
}

TEST(Building, NeedsTheWholeGroupUnmortgaged) {
  TestGame game;
  game.give(0, {5, 6, 8});
  EXPECT_EQ(game.refusal_of("build:5"), "not_a_street");
  EXPECT_EQ(game.refusal_of("build:9"), "not_yours");
  EXPECT_EQ(game.refusal_of("build:6"), "group_incomplete");
  game.give_mortgaged(0, {9});
  EXPECT_EQ(game.refusal_of("build:6"), "group_mortgaged");
  game.play("lift:9");
  EXPECT_EQ(game.refusal_of("build:6"), "ok");
  game.cash(0) = 49;
  EXPECT_EQ(game.refusal_of("build:6"), "not_enough_cash");
}

TEST(Building, IsEvenGoingUpAndComingDownAndSellsAtHalfPrice) {
  TestGame game;
  game.give(0, {1, 2});
  game.play("build:1");
  EXPECT_EQ(game.refusal_of("build:1"), "build_evenly");
  game.play("build:2 build:2");
  EXPECT_EQ(game.refusal_of("sell:1"), "sell_evenly");
  game.play("sell:2");
  EXPECT_EQ(game.cash(0), 1500 - 3 * 40 + 20);
}

TEST(Building, AHotelReplacesFourHouses) {
  TestGame game;
  game.give(0, {1, 2}, 4);
  game.play("build:1");
  EXPECT_EQ(game.view().houses, 28);
  EXPECT_EQ(game.view().hotels, 11);
  game.play("sell:1");
  EXPECT_EQ(game.view().houses, 24);
  EXPECT_EQ(game.view().hotels, 12);
}

TEST(Building, NoHotelGoesOnAHotelForBotsEither) {
  TestGame game;
  game.give(0, {1, 2}, hotel);
  EXPECT_EQ(game.refusal_of("build:1"), "has_hotel");
  game.land_on(20);
  for (int level = 1; level <= 3; ++level) EXPECT_EQ(game.choice_text(level), "end");
}

TEST(Shortage, WithNoHousesNobodyBuildsOneOrSkipsToAHotel) {
  TestGame game;
  use_up_houses(game, 0);
  game.give(0, {1, 2});
  EXPECT_EQ(game.refusal_of("build:1"), "no_houses");
  game.state.mover = 1;
  EXPECT_EQ(game.refusal_of("build:21"), "ok");
}

TEST(Shortage, ThereAreTwelveHotels) {
  TestGame game;
  game.give(1, {6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24}, hotel);
  game.give(0, {1, 2}, 4);
  EXPECT_EQ(game.refusal_of("build:1"), "no_hotels");
}

TEST(Shortage, BreakingAHotelNeedsFourHousesButAGroupCanAlwaysBeCleared) {
  TestGame game;
  use_up_houses(game, 4);
  game.give(0, {1, 2}, hotel);
  game.play("sell:1");
  EXPECT_EQ(game.refusal_of("sell:2"), "no_houses_for_hotel");
  game.play("sell-all:2");
  EXPECT_EQ(game.cash(0), 1500 + 10 * 20);
  EXPECT_EQ(game.view().houses, 4);
}

TEST(Shortage, IsLiftedByTheHouseRule) {
  TestGame game("unlimited_buildings=true");
  use_up_houses(game, 0);
  game.give(0, {1, 2});
  game.give(0, {6, 8, 9}, hotel);
  game.play("build:1 sell:6");
  EXPECT_EQ(game.view().houses, std::nullopt);
}

TEST(Mortgage, NeedsAGroupWithNoBuildings) {
  TestGame game;
  game.give(0, {1}, 1);
  game.give(0, {2});
  EXPECT_EQ(game.refusal_of("mortgage:2"), "group_has_buildings");
}

TEST(Mortgage, PaysHalfAndLiftsAtATenthMoreRoundedUp) {
  TestGame game;
  game.give(0, {1});
  game.play("mortgage:1");
  EXPECT_EQ(game.cash(0), 1525);
  EXPECT_EQ(game.refusal_of("mortgage:1"), "already_mortgaged");
  EXPECT_EQ(game.view().deeds[1]->lift->amount, 28);
  game.play("lift:1");
  EXPECT_EQ(game.cash(0), 1497);
  EXPECT_EQ(game.refusal_of("lift:1"), "not_mortgaged");
}

TEST(Mortgage, ItsReceiverLiftsAtOnceOrPaysInterestNowAndAgainLater) {
  TestGame game;
  game.give_mortgaged(1, {5, 15});
  game.give_mortgaged(0, {25});
  game.play("offer:1:c100:5+15 accept:1");
  EXPECT_EQ(game.view().pending.received->keep.amount, 18);
  EXPECT_EQ(game.refusal_of("roll"), "not_now");
  EXPECT_EQ(game.refusal_of("lift:25"), "not_now");
  game.play("lift:5 keep");
  EXPECT_EQ(game.cash(0), 1400 - 99 - 9);
  game.play("lift:15");
  EXPECT_EQ(game.cash(0), 1400 - 99 - 9 - 99);
}

}  // namespace
}  // namespace ply::estates
