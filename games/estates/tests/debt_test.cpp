#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

/// Seat 0, with no cash, is about to owe seat 1 a rent of 110 on space 15.
Scene before_rent(int seats = 3) {
  Scene scene("", seats);
  scene.cash(0) = 0;
  scene.give(1, {15, 25, 35});
  return scene;
}

TEST(Debt, ABotSellsFourHousesOfFiftyToPayAHundred) {
  for (int level = 1; level <= 3; ++level) {
    Scene scene;
    scene.cash(0) = 0;
    scene.give(0, {6, 8}, 1);
    scene.give(0, {9}, 2);
    scene.state.debts.push_back({0, SeatSet::only(1), 100, "paid_rent"});
    while (scene.question() == Question::debt) scene.apply(scene.choice(level));
    EXPECT_THAT(scene.event_types(),
                ElementsAre("sold_house", "sold_house", "sold_house", "sold_house", "paid_rent"));
    EXPECT_EQ(scene.cash(0), 0);
    EXPECT_EQ(scene.cash(1), 1600);
  }
}

TEST(Debt, IsNoBankruptcyWhileItCanBeCovered) {
  Scene scene = before_rent();
  scene.give(0, {22});
  scene.land_on(15);
  EXPECT_EQ(scene.view().pending.debt->raisable, 115);
  for (const char* move : {"roll", "end", "build:22"}) EXPECT_EQ(scene.verdict(move), "not_now");
  EXPECT_EQ(scene.verdict("bankrupt"), "can_pay");
  scene.apply(scene.rules.default_move(scene.state, 0));
  EXPECT_EQ(scene.cash(0), 5);
  EXPECT_EQ(scene.question(), Question::end);
}

TEST(Debt, ADebtorMayTradeItsWayOut) {
  Scene scene = before_rent();
  scene.give(0, {11});
  scene.land_on(15);
  scene.play("offer:2:11:c110 accept:1");
  EXPECT_EQ(scene.cash(1), 1610);
  EXPECT_EQ(scene.question(), Question::end);
}

TEST(Debt, ADebtorCannotGiveAssetsAway) {
  Scene scene = before_rent();
  scene.give(0, {11});
  scene.give_mortgaged(0, {39});
  scene.land_on(15);
  for (const char* offer : {"offer:2:11:c1", "offer:2:11:c100", "offer:2:39:c10"}) {
    EXPECT_EQ(scene.verdict(offer), "debtor_gives_away");
  }
  scene.play("offer:2:11:c130");
  EXPECT_EQ(scene.verdict("offer:0:c10:39"), "debtor_gives_away");
}

TEST(Bankruptcy, ToAPlayerSellsTheBuildingsAndHandsOverTheRest) {
  Scene scene = before_rent();
  scene.give(0, {1, 2}, 1);
  scene.give_release(0, 0);
  scene.land_on(15);
  scene.play("bankrupt");
  EXPECT_EQ(scene.cash(1), 1540);
  EXPECT_EQ(scene.owner(1), 1);
  EXPECT_EQ(scene.view().houses, 32);
  EXPECT_TRUE(scene.holder(1).assets.releases.contains(0));
  EXPECT_TRUE(scene.view().seats[0].bankrupt);
}

TEST(Bankruptcy, ToTheBankAuctionsTheDeedsAndReturnsTheCards) {
  Scene scene = before_rent();
  scene.give_mortgaged(0, {1, 39});
  scene.give_release(0, 0);
  scene.land_on(4);
  scene.play("bankrupt bid:10 pass pass bid:20");
  EXPECT_EQ(scene.owner(1), 1);
  EXPECT_EQ(scene.owner(39), 2);
  EXPECT_TRUE(scene.state.mortgaged.empty());
  EXPECT_THAT(scene.state.piles[0].returned, ElementsAre(*scene.rules.town().decks[0].release));
}

TEST(Bankruptcy, InterestOnInheritedMortgagesCanBankruptTheCreditor) {
  Scene scene = before_rent();
  scene.give_mortgaged(0, {37, 39});
  scene.land_on(15);
  scene.cash(1) = 0;
  scene.state.mortgaged |= scene.holder(1).assets.deeds;
  scene.play("bankrupt");
  EXPECT_EQ(scene.actor(), 1);
  EXPECT_EQ(scene.view().pending.debt->amount, 19 + 21);
  scene.play("bankrupt");
  EXPECT_EQ(scene.rules.result(scene.state), (Result{{3, 2, 1}, "bankruptcy"}));
}

TEST(Bankruptcy, AfterADoubleEndsThatPlayersTurns) {
  Scene scene = before_rent();
  scene.holder(0).space = 11;
  scene.play("roll 2-2");
  EXPECT_EQ(scene.actor(), 1);
  scene.play("roll 4-6 end roll 4-6 end");
  EXPECT_EQ(scene.actor(), 1);
  EXPECT_EQ(scene.state.round, 2);
}

TEST(Bankruptcy, AfterADoubleStillYieldsAWinner) {
  Scene scene = before_rent(2);
  scene.holder(0).space = 11;
  scene.play("roll 2-2");
  ASSERT_TRUE(scene.rules.turn(scene.state).is_over());
  EXPECT_EQ(scene.rules.result(scene.state), (Result{{2, 1}, "bankruptcy"}));
}

TEST(Leaving, DoesNotCheatACreditor) {
  Scene scene = before_rent();
  scene.give(0, {39});
  scene.land_on(15);
  scene.resign(0);
  EXPECT_EQ(scene.owner(39), 1);
}

TEST(Leaving, ForgivesADebtToTheLeaver) {
  Scene scene = before_rent();
  scene.give(0, {39});
  scene.land_on(15);
  scene.resign(1);
  EXPECT_TRUE(scene.state.debts.empty());
}

TEST(Leaving, WhileTheDiceAreAwaitedPassesTheTurn) {
  Scene scene;
  scene.play("roll");
  scene.resign(0);
  EXPECT_EQ(scene.actor(), 1);
  scene.resign(2);
  EXPECT_EQ(scene.rules.result(scene.state), (Result{{3, 1, 2}, "resigned"}));
}

}  // namespace
}  // namespace ply::estates
