#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

TEST(Cards, BackThreeMayLandOnTheOtherDeck) {
  Scene scene;
  scene.land_on(36);
  scene.draw(Effect::back);
  EXPECT_EQ(scene.holder(0).space, 33);
  scene.draw(Effect::collect);
  EXPECT_EQ(scene.view().card->deck, 0);
  EXPECT_EQ(scene.cash(0), 1560);
}

TEST(Cards, BackThreeMayLandOnATaxAndPaysNoSalary) {
  Scene scene;
  scene.land_on(7);
  scene.draw(Effect::back);
  EXPECT_EQ(scene.holder(0).space, 4);
  EXPECT_EQ(scene.cash(0), 1500 - 170);
}

TEST(Cards, NextStationPastTheStartPaysTheSalaryAndDoubleRent) {
  Scene scene;
  scene.give(1, {5});
  scene.land_on(36);
  scene.draw(Effect::next_station);
  EXPECT_EQ(scene.holder(0).space, 5);
  EXPECT_EQ(scene.cash(0), 1500 + 200 - 60);
}

TEST(Cards, NextUtilityChargesByTheRollThatWasMade) {
  Scene scene;
  scene.give(1, {27});
  scene.land_on(23);
  scene.draw(Effect::next_utility);
  EXPECT_EQ(scene.cash(1), 1500 + 2 * 5 * 3);
}

TEST(Cards, JailPaysNoSalary) {
  Scene scene;
  scene.land_on(36);
  scene.draw(Effect::go_to_jail);
  EXPECT_TRUE(scene.holder(0).is_jailed);
  EXPECT_EQ(scene.cash(0), 1500);
}

TEST(Cards, RepairsCountHousesAndHotels) {
  Scene scene;
  scene.give(0, {1}, 4);
  scene.give(0, {2}, hotel);
  scene.land_on(7);
  scene.draw(Effect::repairs);
  EXPECT_EQ(scene.cash(0), 1500 - 4 * 30 - 90);
}

TEST(Cards, ADeckRepeatsInTheOrderInWhichItWasDrawn) {
  Scene scene;
  scene.state.piles[0] = {IndexSet::only(2), {4, 0}};
  for (const int card : {2, 4, 0, 2}) {
    scene.land_on(18);
    ASSERT_EQ(scene.outcomes().size(), 1U);
    scene.play("card:" + std::to_string(card));
  }
}

TEST(Cards, AHeldReleaseCardIsOutOfItsDeckAndReturnsToTheRightOne) {
  Scene scene;
  scene.land_on(7);
  scene.draw(Effect::release);
  EXPECT_EQ(scene.state.piles[1].unseen.size(), 15);
  EXPECT_TRUE(scene.state.piles[1].returned.empty());

  scene.play("offer:1:r1:c30 accept:1 end");
  scene.jail(1);
  scene.play("use-card");
  EXPECT_FALSE(scene.holder(1).is_jailed);
  EXPECT_TRUE(scene.holder(1).assets.releases.empty());
  EXPECT_THAT(scene.state.piles[1].returned, ElementsAre(*scene.rules.town().decks[1].release));
  EXPECT_TRUE(scene.state.piles[0].returned.empty());
}

TEST(Cards, PayEveryoneSkipsTheBankrupt) {
  Scene scene("", 4);
  scene.resign(2);
  scene.land_on(7);
  scene.draw(Effect::pay_each);
  EXPECT_THAT((std::vector{scene.cash(0), scene.cash(1), scene.cash(2), scene.cash(3)}),
              ElementsAre(1420, 1540, 0, 1540));
}

TEST(Cards, PayEveryoneCanHaveSeveralCreditors) {
  Scene scene;
  scene.cash(0) = 6;
  scene.give(0, {1});
  scene.land_on(7);
  scene.draw(Effect::pay_each);
  EXPECT_THAT(scene.view().pending.debt->creditors, ElementsAre(1, 2));
  EXPECT_EQ(scene.view().pending.debt->amount, 80);
  scene.play("bankrupt");
  EXPECT_EQ(scene.cash(1), 1515);
  EXPECT_EQ(scene.cash(2), 1515);
  EXPECT_EQ(scene.view().pending.auction->space, 1);
}

TEST(Cards, CollectFromEveryoneCanBankruptAPlayerOutOfTurn) {
  Scene scene;
  scene.cash(1) = 5;
  scene.give_release(1, 1);
  scene.land_on(18);
  scene.draw(Effect::collect_from_each);
  EXPECT_EQ(scene.actor(), 1);
  scene.play("bankrupt");
  EXPECT_EQ(scene.cash(0), 1525);
  EXPECT_TRUE(scene.holder(0).assets.releases.contains(1));
  scene.play("end");
  EXPECT_EQ(scene.actor(), 2);
}

}  // namespace
}  // namespace ply::estates
