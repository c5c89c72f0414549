#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

TEST(Neighbour, BuysWhatItCanAfford) {
  Scene scene;
  scene.cash(0) = 90;
  scene.land_on(6);
  EXPECT_EQ(scene.choice_text(1), "buy");
}

TEST(Neighbour, BidsInJumpsUpToListPrice) {
  Scene scene;
  scene.land_on(39);
  scene.play("decline");
  scene.events.clear();
  while (scene.question() == Question::auction) scene.apply(scene.choice(1));
  EXPECT_LE(std::ranges::count(scene.event_types(), "bid"), 4);
  EXPECT_EQ(scene.cash(*scene.owner(39)), 1500 - 420);
}

TEST(Neighbour, BuildsWhileItKeepsTwoHundred) {
  Scene scene;
  scene.give(0, {6, 8, 9});
  scene.cash(0) = 400;
  scene.land_on(20);
  while (scene.actor() == 0) scene.apply(scene.choice(1));
  EXPECT_EQ(scene.cash(0), 200);
  EXPECT_EQ(scene.view().houses, 28);
}

TEST(Neighbour, AcceptsAGainInListValueUnlessOnlyTheOtherSideCompletesAGroup) {
  const auto answer = [](const std::string& offer) {
    Scene scene;
    scene.give(0, {1, 37});
    scene.give(1, {2, 11, 39});
    scene.play(offer);
    return scene.choice_text(1);
  };
  EXPECT_EQ(answer("offer:1:c131:11"), "accept:1");
  EXPECT_EQ(answer("offer:1:c130:11"), "offer:0:11:c140");
  EXPECT_EQ(answer("offer:1:c1000:39"), "decline");
  EXPECT_EQ(answer("offer:1:1+c400:39"), "accept:1");
}

TEST(Tycoon, BidsAboveListPriceToCompleteOrBlockAGroup) {
  for (const Seat collector : {0, 2}) {
    Scene scene;
    scene.give(collector, {16, 17});
    scene.land_on(19);
    scene.play("decline bid:300 pass");
    EXPECT_EQ(scene.choice(3).action, Action::bid);
  }
}

TEST(Tycoon, MortgagesLooseDeedsToBuild) {
  Scene scene;
  scene.give(0, {16, 17, 19, 39});
  scene.cash(0) = 50;
  scene.land_on(20);
  EXPECT_EQ(scene.choice_text(2), "end");
  scene.apply(scene.choice(3));
  EXPECT_TRUE(scene.position().is_mortgaged(39));
  EXPECT_EQ(scene.choice(3).action, Action::build);
}

TEST(Tycoon, LeavesJailEarlyAndStaysWhenTheBoardIsDear) {
  Scene scene;
  scene.jail(0);
  EXPECT_EQ(scene.choice_text(3), "pay-fine");
  scene.give(1, {16, 17, 19}, hotel);
  EXPECT_EQ(scene.choice_text(3), "roll");
}

TEST(Tycoon, SellsADeedToEscapeBankruptcy) {
  Scene scene;
  scene.give(0, {19});
  scene.cash(0) = 0;
  scene.land_on(4);
  while (scene.question() != Question::end && scene.state.playing.contains(0)) {
    scene.apply(scene.choice(3));
  }
  EXPECT_EQ(scene.cash(0), 190 - 170);
  EXPECT_THAT(scene.event_types(), Contains("traded"));
  EXPECT_TRUE(scene.state.playing.contains(0));
}

TEST(Bots, LeaveAPersonWhoAlwaysDeclinesInPeace) {
  for (int level = 1; level <= 3; ++level) {
    Scene scene;
    scene.give(0, {16, 17, 21, 11, 12, 1});
    scene.give(1, {19, 22, 24, 14, 2});
    std::vector<std::string> offers;
    for (int round = 1; round <= 30; ++round) {
      scene.state.round = round;
      scene.state.stage = Stage::ending;
      scene.holder(0).offers_made = 0;
      scene.cash(0) = 1000;
      while (scene.choice(level).action == Action::offer) {
        EXPECT_THAT(offers, Not(Contains(scene.choice_text(level))));
        offers.push_back(scene.choice_text(level));
        scene.play(offers.back() + " decline");
      }
    }
    EXPECT_GE(offers.size(), 1U);
    EXPECT_LE(offers.size(), 5U);
  }
}

}  // namespace
}  // namespace ply::estates
