#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

TEST(Auction, EveryoneMayBidTheDeclinerAndTheJailedToo) {
  Scene scene;
  scene.jail(1);
  scene.land_on(6);
  scene.play("decline bid:10 pass bid:20 bid:25 pass");
  EXPECT_EQ(scene.owner(6), 1);
  EXPECT_EQ(scene.cash(1), 1475);
  EXPECT_EQ(scene.cash(0), 1500);
}

TEST(Auction, IsAnAsideAsAnOfferIsButARollOrAPurchaseIsNot) {
  Scene scene;
  scene.give(0, {5});
  const auto is_aside_after = [&](std::string_view moves) {
    scene.play(moves);
    return scene.rules.is_out_of_turn(scene.state);
  };
  EXPECT_FALSE(is_aside_after(""));
  EXPECT_TRUE(is_aside_after("offer:1:5:c10"));
  EXPECT_FALSE(is_aside_after("decline"));
  EXPECT_FALSE(is_aside_after("roll 2-4"));
  EXPECT_TRUE(is_aside_after("decline"));
  EXPECT_TRUE(is_aside_after("pass pass"));
  EXPECT_FALSE(is_aside_after("pass"));
}

TEST(Auction, OpensAtOnceForAnUnaffordableDeed) {
  Scene scene;
  scene.cash(0) = 89;
  scene.land_on(6);
  EXPECT_EQ(scene.question(), Question::auction);
}

TEST(Auction, WaitsForABuyerWhoCanRaiseThePrice) {
  Scene scene;
  scene.cash(0) = 0;
  scene.give(0, {5});
  scene.land_on(6);
  EXPECT_EQ(scene.verdict("buy"), "not_enough_cash");
  scene.play("mortgage:5 buy");
  EXPECT_EQ(scene.owner(6), 0);
}

TEST(Auction, WithNoBidLeavesTheDeedInTheBank) {
  Scene scene;
  scene.land_on(6);
  scene.play("decline pass pass pass");
  EXPECT_EQ(scene.owner(6), std::nullopt);
  EXPECT_THAT(scene.event_types(), Contains("unsold"));
}

TEST(Auction, TakesBidsUpToWhatTheBidderCanPay) {
  Scene scene;
  scene.cash(2) = 30;
  scene.give(2, {5});
  scene.cash(0) = 100;
  scene.land_on(6);
  scene.play("decline bid:20");
  EXPECT_EQ(scene.view().pending.auction->min_bid, 21);
  EXPECT_EQ(scene.view().pending.auction->max_bid, 30);
  EXPECT_EQ(scene.verdict("bid:20"), "bid_too_low");
  EXPECT_EQ(scene.verdict("bid:31"), "bid_too_high");
  scene.play("mortgage:5 bid:120");
  EXPECT_THAT(scene.view().pending.auction->bidders, ElementsAre(1, 2));
}

TEST(Auction, CountsNoBidAfterTheSale) {
  Scene scene;
  scene.land_on(6);
  scene.play("decline bid:10 pass pass");
  for (Seat seat = 0; seat < 3; ++seat) {
    EXPECT_FALSE(scene.rules.check(scene.state, seat, {Action::bid, 500}));
  }
  EXPECT_EQ(scene.owner(6), 1);
}

TEST(Auction, StartsAgainIfTheHighBidderLeaves) {
  Scene scene("", 4);
  scene.land_on(6);
  scene.play("decline bid:900 pass");
  scene.resign(1);
  EXPECT_EQ(scene.view().pending.auction->high_bid, 0);
  EXPECT_THAT(scene.view().pending.auction->bidders, ElementsAre(0, 2, 3));
}

TEST(Auction, CanBeSwitchedOff) {
  Scene scene("auctions=false");
  scene.land_on(6);
  scene.play("decline");
  EXPECT_EQ(scene.question(), Question::roll);
  EXPECT_EQ(scene.owner(6), std::nullopt);
}

}  // namespace
}  // namespace ply::estates
