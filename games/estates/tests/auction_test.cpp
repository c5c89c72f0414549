#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

TEST(Auction, EveryoneMayBidTheDeclinerAndTheJailedToo) {
  TestGame game;
  game.jail(1);
  game.land_on(6);
  game.play("decline bid:10 pass bid:20 bid:25 pass");
  EXPECT_EQ(game.owner(6), 1);
  EXPECT_EQ(game.cash(1), 1475);
  EXPECT_EQ(game.cash(0), 1500);
}

TEST(Auction, IsOutOfTurnLikeAnOfferAndUnlikeARollOrAPurchase) {
  TestGame game;
  game.give(0, {5});
  const auto is_out_of_turn_after = [&](std::string_view moves) {
    game.play(moves);
    return game.rules.is_out_of_turn(game.state);
  };
  EXPECT_FALSE(is_out_of_turn_after(""));
  EXPECT_TRUE(is_out_of_turn_after("offer:1:5:c10"));
  EXPECT_FALSE(is_out_of_turn_after("decline"));
  EXPECT_FALSE(is_out_of_turn_after("roll 2-4"));
  EXPECT_TRUE(is_out_of_turn_after("decline"));
  EXPECT_TRUE(is_out_of_turn_after("pass pass"));
  EXPECT_FALSE(is_out_of_turn_after("pass"));
}

TEST(Auction, OpensAtOnceForAnUnaffordableDeed) {
  TestGame game;
  game.cash(0) = 89;
  game.land_on(6);
  EXPECT_EQ(game.question(), Question::auction);
}

TEST(Auction, WaitsForABuyerWhoCanRaiseThePrice) {
  TestGame game;
  game.cash(0) = 0;
  game.give(0, {5});
  game.land_on(6);
  EXPECT_EQ(game.refusal_of("buy"), "not_enough_cash");
  game.play("mortgage:5 buy");
  EXPECT_EQ(game.owner(6), 0);
}

TEST(Auction, WithNoBidLeavesTheDeedInTheBank) {
  TestGame game;
  game.land_on(6);
  game.play("decline pass pass pass");
  EXPECT_EQ(game.owner(6), std::nullopt);
  EXPECT_THAT(game.event_types(), Contains("unsold"));
}

TEST(Auction, TakesBidsUpToWhatTheBidderCanPay) {
  TestGame game;
  game.cash(2) = 30;
  game.give(2, {5});
  game.cash(0) = 100;
  game.land_on(6);
  game.play("decline bid:20");
  EXPECT_EQ(game.view().pending.auction->min_bid, 21);
  EXPECT_EQ(game.view().pending.auction->max_bid, 30);
  EXPECT_EQ(game.refusal_of("bid:20"), "bid_too_low");
  EXPECT_EQ(game.refusal_of("bid:31"), "bid_too_high");
  game.play("mortgage:5 bid:120");
  EXPECT_THAT(game.view().pending.auction->bidders, ElementsAre(1, 2));
}

TEST(Auction, CountsNoBidAfterTheSale) {
  TestGame game;
  game.land_on(6);
  game.play("decline bid:10 pass pass");
  for (Seat seat = 0; seat < 3; ++seat) {
    EXPECT_FALSE(game.rules.check(game.state, seat, {Action::bid, 500}));
  }
  EXPECT_EQ(game.owner(6), 1);
}

TEST(Auction, StartsAgainIfTheHighBidderLeaves) {
  TestGame game("", 4);
  game.land_on(6);
  game.play("decline bid:900 pass");
  game.resign(1);
  EXPECT_EQ(game.view().pending.auction->high_bid, 0);
  EXPECT_THAT(game.view().pending.auction->bidders, ElementsAre(0, 2, 3));
}

TEST(Auction, CanBeSwitchedOff) {
  TestGame game("auctions=false");
  game.land_on(6);
  game.play("decline");
  EXPECT_EQ(game.question(), Question::roll);
  EXPECT_EQ(game.owner(6), std::nullopt);
}

}  // namespace
}  // namespace ply::estates
