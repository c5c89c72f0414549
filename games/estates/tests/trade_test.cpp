#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

TestGame market() {
  TestGame game;
  game.give(0, {1, 6, 8});
  game.give(1, {2, 9});
  game.give_release(1, 0);
  return game;
}

TEST(Trade, MovesCashDeedsAndCards) {
  TestGame game = market();
  game.play("offer:1:1+c70:9+r0");
  EXPECT_EQ(game.actor(), 1);
  game.play("accept:1");
  EXPECT_EQ(game.owner(1), 1);
  EXPECT_EQ(game.owner(9), 0);
  EXPECT_EQ(game.cash(1), 1570);
  EXPECT_TRUE(game.player(0).assets.releases.contains(0));
  EXPECT_EQ(std::ranges::count(game.event_types(), "group_completed"), 2);
  EXPECT_EQ(game.actor(), 0);
}

TEST(Trade, TheViewSaysWhatEachSideGains) {
  TestGame game = market();
  game.state.mortgaged.add(9);
  game.play("offer:1:c70:9+r0");
  const TradeView trade = *game.view().pending.trade;
  EXPECT_EQ(trade.partner.list_value, 55 + 50);
  EXPECT_EQ(trade.proposer.fees, 6);
  EXPECT_EQ(trade.proposer.gain, 105 - 70 - 6);
  EXPECT_EQ(trade.proposer.completes, IndexSet::only(1));
  EXPECT_TRUE(trade.partner.completes.empty());
  EXPECT_EQ(trade.accept.move, "accept:1");
  EXPECT_EQ(std::get<TradeEvent>(game.events.back()).gets_text, "Cockle Wharf, Pardon");
}

TEST(Trade, RefusesWhatCannotBeHandedOver) {
  TestGame game = market();
  game.give(0, {37}, 1);
  game.give(0, {39});
  game.give_mortgaged(1, {5});
  EXPECT_EQ(game.refusal_of("offer:1:39:9"), "trade_has_buildings");
  EXPECT_EQ(game.refusal_of("offer:1:2:9"), "not_held");
  EXPECT_EQ(game.refusal_of("offer:1:1:r1"), "not_held");
  EXPECT_EQ(game.refusal_of("offer:1:c1501:9"), "cash_not_held");
  EXPECT_EQ(game.refusal_of("offer:1:1:c2147483647"), "cash_not_held");
  EXPECT_EQ(game.refusal_of("offer:1:c1500:5"), "fees_unaffordable");
  EXPECT_EQ(game.refusal_of("offer:1:c5:c6"), "cash_both_ways");
  EXPECT_EQ(game.refusal_of("offer:1:1:+"), "one_sided");
  for (const char* offer : {"offer:0:1:6", "offer:3:1:c5", "offer:-1:1:c5", "offer:99:1:c5"}) {
    EXPECT_EQ(game.refusal_of(offer), "no_such_partner");
  }
}

TEST(Trade, AnAcceptanceNamesTheExactOffer) {
  TestGame game = market();
  game.play("offer:1:1:9");
  EXPECT_EQ(game.refusal_of("offer:2:2:c5"), "answer_first");
  game.play("offer:0:9:1+c200");
  EXPECT_EQ(game.refusal_of("accept:1"), "other_offer");
  game.play("accept:2");
  EXPECT_EQ(game.cash(0), 1300);
}

TEST(Trade, AnOfferIsCheckedAgainWhenItIsAccepted) {
  TestGame game = market();
  game.play("offer:1:c500:9");
  game.cash(0) = 499;
  EXPECT_EQ(game.refusal_of("accept:1"), "cash_not_held");
  EXPECT_EQ(game.refusal_of("decline"), "ok");
}

TEST(Trade, OffersAreCappedInEachTurnCounterOffersIncluded) {
  TestGame game = market();
  game.play("offer:1:c1:9 decline offer:1:c2:9 offer:0:9:c900 offer:1:c3:9 decline");
  EXPECT_EQ(game.refusal_of("offer:2:1:c4"), "no_offers_left");
  EXPECT_TRUE(game.view().pending.partners.empty());
  game.play("roll 4-6 end");
  EXPECT_EQ(game.view().seats[0].offers_left, 3);
}

TEST(Trade, LapsesIfAPartyLeaves) {
  TestGame game = market();
  game.play("offer:1:1:9");
  game.resign(1);
  EXPECT_THAT(game.event_types(), Contains("offer_lapsed"));
  EXPECT_EQ(game.question(), Question::auction);
}

TEST(Notation, HasOneSpellingForEachMoveAndExplainsMistakes) {
  const TestGame game;
  const auto respelt = [&](std::string_view text) {
    return game.rules.move_text(game.state, must(game.rules.parse_move(game.state, 0, text)));
  };
  EXPECT_EQ(respelt("OFFER:2:r1+C50+8+6:11"), "offer:2:6+8+c50+r1:11");
  EXPECT_EQ(respelt("sell-all:9"), "sell-all:6");
  EXPECT_EQ(game.refusal_of(""), "unknown_move");
  EXPECT_EQ(game.refusal_of("7-1"), "unknown_move");
  EXPECT_EQ(game.refusal_of("3-4"), "not_now");
  EXPECT_EQ(game.refusal_of("build"), "needs_number");
  EXPECT_EQ(game.refusal_of("roll:2"), "needs_no_number");
  for (const char* text : {"build:4", "build:40", "lift:-1", "offer:1:64:1"}) {
    EXPECT_EQ(game.refusal_of(text), "no_such_deed");
  }
  for (const char* text : {"offer:1:1", "offer:1::2", "offer:1:c-5:1", "offer:1:r2:1"}) {
    EXPECT_EQ(game.refusal_of(text), "offer_form");
  }
}

TEST(Diagram, ShowsOwnersBuildingsTokensAndTheFormOfABid) {
  TestGame game;
  game.give(1, {1, 2}, 3);
  game.give_mortgaged(2, {5});
  game.land_on(6);
  game.play("decline bid:40");
  const std::string diagram = game.rules.diagram(game.state);
  EXPECT_THAT(diagram, HasSubstr(" 1 a Eel Lane           A3h  120"));
  EXPECT_THAT(diagram, HasSubstr(" 5 = Duckling Ferry     K M"));
  EXPECT_THAT(diagram, HasSubstr(" 6 b Herring Steps           ƒ90 <T"));
  EXPECT_THAT(diagram, HasSubstr("acorn ƒ40, bid:41 … bid:1500"));
}

}  // namespace
}  // namespace ply::estates
