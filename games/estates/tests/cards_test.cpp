#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

TEST(Cards, BackThreeMayLandOnTheOtherDeck) {
  TestGame game;
  game.land_on(36);
  game.draw(Effect::back);
  EXPECT_EQ(game.player(0).space, 33);
  game.draw(Effect::collect);
  EXPECT_EQ(game.view().card->deck, 0);
  EXPECT_EQ(game.cash(0), 1560);
}

TEST(Cards, BackThreeMayLandOnATaxAndPaysNoSalary) {
  TestGame game;
  game.land_on(7);
  game.draw(Effect::back);
  EXPECT_EQ(game.player(0).space, 4);
  EXPECT_EQ(game.cash(0), 1500 - 170);
}

TEST(Cards, NextStationPastTheStartPaysTheSalaryAndDoubleRent) {
  TestGame game;
  game.give(1, {5});
  game.land_on(36);
  game.draw(Effect::next_station);
  EXPECT_EQ(game.player(0).space, 5);
  EXPECT_EQ(game.cash(0), 1500 + 200 - 60);
}

TEST(Cards, NextUtilityChargesByTheRollThatWasMade) {
  TestGame game;
  game.give(1, {27});
  game.land_on(23);
  game.draw(Effect::next_utility);
  EXPECT_EQ(game.cash(1), 1500 + 2 * 5 * 3);
}

TEST(Cards, JailPaysNoSalary) {
  TestGame game;
  game.land_on(36);
  game.draw(Effect::go_to_jail);
  EXPECT_TRUE(game.player(0).is_jailed);
  EXPECT_EQ(game.cash(0), 1500);
}

TEST(Cards, RepairsCountHousesAndHotels) {
  TestGame game;
  game.give(0, {1}, 4);
  game.give(0, {2}, hotel);
  game.land_on(7);
  game.draw(Effect::repairs);
  EXPECT_EQ(game.cash(0), 1500 - 4 * 30 - 90);
}

TEST(Cards, ADeckRepeatsInTheOrderInWhichItWasDrawn) {
  TestGame game;
  game.state.piles[0] = {IndexSet::only(2), {4, 0}};
  for (const int card : {2, 4, 0, 2}) {
    game.land_on(18);
    ASSERT_EQ(game.outcomes().size(), 1U);
    game.play("card:" + std::to_string(card));
  }
}

TEST(Cards, AHeldReleaseCardIsOutOfItsDeckAndReturnsToTheRightOne) {
  TestGame game;
  game.land_on(7);
  game.draw(Effect::release);
  EXPECT_EQ(game.state.piles[1].unseen.size(), 15);
  EXPECT_TRUE(game.state.piles[1].returned.empty());

  game.play("offer:1:r1:c30 accept:1 end");
  game.jail(1);
  game.play("use-card");
  EXPECT_FALSE(game.player(1).is_jailed);
  EXPECT_TRUE(game.player(1).assets.releases.empty());
  EXPECT_THAT(game.state.piles[1].returned, ElementsAre(*game.rules.town().decks[1].release));
  EXPECT_TRUE(game.state.piles[0].returned.empty());
}

TEST(Cards, PayEveryoneSkipsTheBankrupt) {
  TestGame game("", 4);
  game.resign(2);
  game.land_on(7);
  game.draw(Effect::pay_each);
  EXPECT_THAT((std::vector{game.cash(0), game.cash(1), game.cash(2), game.cash(3)}),
              ElementsAre(1420, 1540, 0, 1540));
}

TEST(Cards, PayEveryoneCanHaveSeveralCreditors) {
  TestGame game;
  game.cash(0) = 6;
  game.give(0, {1});
  game.land_on(7);
  game.draw(Effect::pay_each);
  EXPECT_THAT(game.view().pending.debt->creditors, ElementsAre(1, 2));
  EXPECT_EQ(game.view().pending.debt->amount, 80);
  game.play("bankrupt");
  EXPECT_EQ(game.cash(1), 1515);
  EXPECT_EQ(game.cash(2), 1515);
  EXPECT_EQ(game.view().pending.auction->space, 1);
}

TEST(Cards, CollectFromEveryoneCanBankruptAPlayerOutOfTurn) {
  TestGame game;
  game.cash(1) = 5;
  game.give_release(1, 1);
  game.land_on(18);
  game.draw(Effect::collect_from_each);
  EXPECT_EQ(game.actor(), 1);
  game.play("bankrupt");
  EXPECT_EQ(game.cash(0), 1525);
  EXPECT_TRUE(game.player(0).assets.releases.contains(1));
  game.play("end");
  EXPECT_EQ(game.actor(), 2);
}

}  // namespace
}  // namespace ply::estates
