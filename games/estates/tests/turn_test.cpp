// Moving, buying, rent, jail and the house rules.

#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

TEST(Setup, HasTheClassicCounts) {
  const Scene scene;
  const Town& town = scene.rules.town();
  const auto count = [&](Kind kind) { return std::ranges::count(town.spaces, kind, &Space::kind); };
  EXPECT_THAT((std::vector{count(Kind::street), count(Kind::station), count(Kind::utility),
                           count(Kind::tax), count(Kind::card)}),
              ElementsAre(22, 4, 2, 2, 6));
  EXPECT_EQ(town.groups.size(), 8U);
  for (const Deck& deck : town.decks) EXPECT_EQ(deck.cards.size(), 16U);
  EXPECT_EQ(scene.view().seats[2].cash, 1500);
  EXPECT_EQ(scene.view().houses, 32);
  EXPECT_EQ(scene.view().hotels, 12);
}

TEST(Turn, IsFourEntriesWithAPurchase) {
  Scene scene;
  scene.play("roll 2-4 buy end");
  EXPECT_THAT(scene.event_types(), ElementsAre("play_started", "rolled", "walked", "for_sale",
                                               "bought", "turn_started"));
  EXPECT_THAT(std::get<Moved>(scene.events[2]).path, ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(scene.cash(0), 1410);
  EXPECT_EQ(scene.owner(6), 0);
  EXPECT_EQ(scene.actor(), 1);
}

TEST(Turn, EndsByItselfWhileNobodyOwnsAnything) {
  Scene scene;
  scene.play("roll 1-3");
  EXPECT_EQ(scene.cash(0), 1330);
  EXPECT_EQ(scene.actor(), 1);
}

TEST(Turn, PassingOrReachingTheStartPaysOnce) {
  for (const int space : {0, 1}) {
    Scene scene;
    scene.land_on(space);
    EXPECT_EQ(scene.cash(0), 1700);
  }
}

TEST(Turn, ADoubleRollsAgainAndAThirdGoesToJailWithoutMoving) {
  Scene scene;
  scene.play("roll 5-5 roll 5-5");
  EXPECT_EQ(scene.holder(0).space, 20);
  scene.events.clear();
  scene.play("roll 1-1");
  EXPECT_THAT(scene.event_types(),
              ElementsAre("rolled_double", "jailed_for_doubles", "turn_started"));
  EXPECT_EQ(scene.holder(0).space, jail_space);
  EXPECT_EQ(scene.actor(), 1);
}

int rent_paid_on(Scene scene, int space) {
  const int before = scene.cash(1);
  scene.land_on(space);
  return scene.cash(1) - before;
}

TEST(Rent, DoublesOnACompleteGroupEvenIfAnotherStreetIsMortgaged) {
  Scene scene;
  scene.give(1, {6, 8});
  EXPECT_EQ(rent_paid_on(scene, 6), 7);
  scene.give_mortgaged(1, {9});
  EXPECT_EQ(rent_paid_on(scene, 6), 14);
  EXPECT_EQ(rent_paid_on(scene, 9), 0);
}

TEST(Rent, FollowsTheBuildings) {
  Scene scene;
  scene.give(1, {6, 8}, 4);
  scene.give(1, {9}, hotel);
  EXPECT_EQ(rent_paid_on(scene, 8), 410);
  EXPECT_EQ(rent_paid_on(scene, 9), 630);
}

TEST(Rent, OfStationsAndUtilitiesCountsMortgagedOnes) {
  Scene scene;
  scene.give(1, {5, 13});
  EXPECT_EQ(rent_paid_on(scene, 5), 30);
  EXPECT_EQ(rent_paid_on(scene, 13), 3 * 5);
  scene.give_mortgaged(1, {15, 25, 27});
  EXPECT_EQ(rent_paid_on(scene, 5), 110);
  EXPECT_EQ(rent_paid_on(scene, 13), 3 * 11);
}

TEST(Jail, TakesNoSalaryAndEndsTheTurnEvenAfterADouble) {
  Scene scene;
  scene.holder(0).space = 26;
  scene.play("roll 2-2");
  EXPECT_TRUE(scene.holder(0).is_jailed);
  EXPECT_EQ(scene.cash(0), 1500);
  EXPECT_EQ(scene.actor(), 1);
}

TEST(Jail, PayingFirstGivesAnOrdinaryRoll) {
  Scene scene;
  scene.jail(0);
  scene.play("pay-fine 5-5");
  EXPECT_EQ(scene.cash(0), 1450);
  EXPECT_EQ(scene.question(), Question::roll);
  EXPECT_EQ(scene.actor(), 0);
}

TEST(Jail, ADoubleMovesButDoesNotRollAgain) {
  Scene scene;
  scene.jail(0);
  scene.play("roll 5-5");
  EXPECT_EQ(scene.holder(0).space, 20);
  EXPECT_EQ(scene.cash(0), 1500);
  EXPECT_EQ(scene.actor(), 1);
}

TEST(Jail, ThirdMissWithTwoAndThreePaysAndMovesToFifteen) {
  Scene scene("", 2);
  scene.jail(0);
  scene.play("roll 1-2 roll 4-6 roll 1-2 roll 4-6");
  EXPECT_EQ(scene.view().seats[0].tries_left, 1);
  scene.play("roll 2-3");
  EXPECT_EQ(scene.cash(0), 1450);
  EXPECT_EQ(scene.holder(0).space, 15);
  EXPECT_FALSE(scene.holder(0).is_jailed);
}

TEST(Jail, AFineThatCannotBePaidComesBeforeTheMove) {
  Scene scene;
  scene.jail(0, 2);
  scene.cash(0) = 10;
  scene.give(0, {5});
  EXPECT_EQ(scene.verdict("pay-fine"), "not_enough_cash");
  scene.play("roll 2-3");
  EXPECT_EQ(scene.question(), Question::debt);
  EXPECT_EQ(scene.holder(0).space, 10);
  scene.play("mortgage:5");
  EXPECT_EQ(scene.holder(0).space, 15);
  EXPECT_EQ(scene.cash(0), 50);
}

TEST(Jail, TheJailedCollectBuildAndTrade) {
  Scene scene;
  scene.give(1, {6});
  scene.jail(1);
  EXPECT_EQ(rent_paid_on(scene, 6), 7);
  scene.jail(0);
  scene.give(0, {1, 2});
  scene.play("build:1 offer:1:c100:6 accept:1 roll 1-2 build:2 mortgage:6 end");
  EXPECT_EQ(scene.cash(0), 1500 - 40 - 100 - 40 + 45);
}

TEST(HouseRule, PotGathersTaxesAndFinesForTheRestSpace) {
  Scene scene("pot=true");
  scene.jail(1);
  scene.play("roll 1-3");
  scene.play("pay-fine");
  EXPECT_EQ(scene.view().pot, 220);
  scene.play("4-6");
  EXPECT_EQ(scene.cash(1), 1670);
  EXPECT_EQ(scene.view().pot, 0);
}

TEST(HouseRule, DoubleSalaryIsOnlyForLanding) {
  Scene scene("double_salary=true");
  scene.land_on(0);
  scene.land_on(1);
  EXPECT_EQ(scene.cash(0), 1900);
  EXPECT_EQ(scene.cash(1), 1700);
}

TEST(HouseRule, NoRentFromJail) {
  Scene scene("rent_in_jail=false");
  scene.give(1, {6});
  EXPECT_EQ(rent_paid_on(scene, 6), 7);
  scene.jail(1);
  EXPECT_EQ(rent_paid_on(scene, 6), 0);
}

TEST(HouseRule, OneLapBeforeBuyingOrBidding) {
  Scene scene("lap_first=true");
  scene.land_on(6);
  EXPECT_THAT(scene.event_types(), Contains("not_lapped"));
  scene.land_on(1);
  scene.play("decline");
  EXPECT_THAT(scene.view().pending.auction->bidders, ElementsAre(1));
}

TEST(HouseRule, DeedsAreDealtRoundTheTableForNothing) {
  Scene scene("deal=2,first=1,cash=700", 2);
  scene.play("deal:1 deal:2");
  EXPECT_EQ(scene.outcomes().size(), 26U);
  scene.play("deal:5 deal:6");
  EXPECT_THAT((std::vector{scene.owner(1), scene.owner(2), scene.owner(5), scene.owner(6)}),
              ElementsAre(1, 0, 1, 0));
  EXPECT_EQ(scene.cash(0), 700);
  EXPECT_EQ(scene.actor(), 1);
  EXPECT_EQ(code_of(testing::try_rules<Rules>("deal=5", 6)), "too_few_deeds");
}

TEST(HouseRule, TheRichestWinsAtTheRoundLimit) {
  Scene scene("rounds=1,first=2", 4);
  scene.give(0, {1, 2}, 1);
  scene.give_mortgaged(1, {39});
  scene.play("roll 4-6 end roll 4-6 end roll 4-6 end");
  EXPECT_FALSE(scene.rules.turn(scene.state).is_over());
  scene.play("roll 4-6 end");
  EXPECT_EQ(scene.rules.result(scene.state), (Result{{2, 1, 3, 3}, "net_worth"}));
  EXPECT_THAT(std::get<NetWorths>(scene.events.back()).net_worths,
              ElementsAre(1700, 1710, 1500, 1500));
}

}  // namespace
}  // namespace ply::estates
