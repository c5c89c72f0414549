#include <gmock/gmock.h>

#include "games/estates/tests/scene.hpp"

namespace ply::estates {
namespace {

Scene market() {
  Scene scene;
  scene.give(0, {1, 6, 8});
  scene.give(1, {2, 9});
  scene.give_release(1, 0);
  return scene;
}

TEST(Trade, MovesCashDeedsAndCards) {
  Scene scene = market();
  scene.play("offer:1:1+c70:9+r0");
  EXPECT_EQ(scene.actor(), 1);
  scene.play("accept:1");
  EXPECT_EQ(scene.owner(1), 1);
  EXPECT_EQ(scene.owner(9), 0);
  EXPECT_EQ(scene.cash(1), 1570);
  EXPECT_TRUE(scene.holder(0).assets.releases.contains(0));
  EXPECT_EQ(std::ranges::count(scene.event_types(), "group_completed"), 2);
  EXPECT_EQ(scene.actor(), 0);
}

TEST(Trade, TheViewSaysWhatEachSideGains) {
  Scene scene = market();
  scene.state.mortgaged.add(9);
  scene.play("offer:1:c70:9+r0");
  const TradeView trade = *scene.view().pending.trade;
  EXPECT_EQ(trade.partner.list_value, 55 + 50);
  EXPECT_EQ(trade.proposer.fees, 6);
  EXPECT_EQ(trade.proposer.gain, 105 - 70 - 6);
  EXPECT_EQ(trade.proposer.completes, IndexSet::only(1));
  EXPECT_TRUE(trade.partner.completes.empty());
  EXPECT_EQ(trade.accept.move, "accept:1");
  EXPECT_EQ(std::get<TradeEvent>(scene.events.back()).gets_text, "Cockle Wharf, Pardon");
}

TEST(Trade, RefusesWhatCannotBeHandedOver) {
  Scene scene = market();
  scene.give(0, {37}, 1);
  scene.give(0, {39});
  scene.give_mortgaged(1, {5});
  EXPECT_EQ(scene.verdict("offer:1:39:9"), "trade_has_buildings");
  EXPECT_EQ(scene.verdict("offer:1:2:9"), "not_held");
  EXPECT_EQ(scene.verdict("offer:1:1:r1"), "not_held");
  EXPECT_EQ(scene.verdict("offer:1:c1501:9"), "cash_not_held");
  EXPECT_EQ(scene.verdict("offer:1:1:c2147483647"), "cash_not_held");
  EXPECT_EQ(scene.verdict("offer:1:c1500:5"), "fees_unaffordable");
  EXPECT_EQ(scene.verdict("offer:1:c5:c6"), "cash_both_ways");
  EXPECT_EQ(scene.verdict("offer:1:1:+"), "one_sided");
  for (const char* offer : {"offer:0:1:6", "offer:3:1:c5", "offer:-1:1:c5", "offer:99:1:c5"}) {
    EXPECT_EQ(scene.verdict(offer), "no_such_partner");
  }
}

TEST(Trade, AnAcceptanceNamesTheExactOffer) {
  Scene scene = market();
  scene.play("offer:1:1:9");
  EXPECT_EQ(scene.verdict("offer:2:2:c5"), "answer_first");
  scene.play("offer:0:9:1+c200");
  EXPECT_EQ(scene.verdict("accept:1"), "other_offer");
  scene.play("accept:2");
  EXPECT_EQ(scene.cash(0), 1300);
}

TEST(Trade, AnOfferIsCheckedAgainWhenItIsAccepted) {
  Scene scene = market();
  scene.play("offer:1:c500:9");
  scene.cash(0) = 499;
  EXPECT_EQ(scene.verdict("accept:1"), "cash_not_held");
  EXPECT_EQ(scene.verdict("decline"), "ok");
}

TEST(Trade, OffersAreCappedInEachTurnCounterOffersIncluded) {
  Scene scene = market();
  scene.play("offer:1:c1:9 decline offer:1:c2:9 offer:0:9:c900 offer:1:c3:9 decline");
  EXPECT_EQ(scene.verdict("offer:2:1:c4"), "no_offers_left");
  EXPECT_TRUE(scene.view().pending.partners.empty());
  scene.play("roll 4-6 end");
  EXPECT_EQ(scene.view().seats[0].offers_left, 3);
}

TEST(Trade, LapsesIfAPartyLeaves) {
  Scene scene = market();
  scene.play("offer:1:1:9");
  scene.resign(1);
  EXPECT_THAT(scene.event_types(), Contains("offer_lapsed"));
  EXPECT_EQ(scene.question(), Question::auction);
}

TEST(Notation, HasOneSpellingForEachMoveAndExplainsMistakes) {
  const Scene scene;
  const auto respelt = [&](std::string_view text) {
    return scene.rules.move_text(scene.state, must(scene.rules.parse_move(scene.state, 0, text)));
  };
  EXPECT_EQ(respelt("OFFER:2:r1+C50+8+6:11"), "offer:2:6+8+c50+r1:11");
  EXPECT_EQ(respelt("sell-all:9"), "sell-all:6");
  EXPECT_EQ(scene.verdict(""), "unknown_move");
  EXPECT_EQ(scene.verdict("7-1"), "unknown_move");
  EXPECT_EQ(scene.verdict("3-4"), "not_now");
  EXPECT_EQ(scene.verdict("build"), "needs_number");
  EXPECT_EQ(scene.verdict("roll:2"), "needs_no_number");
  for (const char* text : {"build:4", "build:40", "lift:-1", "offer:1:64:1"}) {
    EXPECT_EQ(scene.verdict(text), "no_such_deed");
  }
  for (const char* text : {"offer:1:1", "offer:1::2", "offer:1:c-5:1", "offer:1:r2:1"}) {
    EXPECT_EQ(scene.verdict(text), "offer_form");
  }
}

TEST(Diagram, ShowsOwnersBuildingsTokensAndTheFormOfABid) {
  Scene scene;
  scene.give(1, {1, 2}, 3);
  scene.give_mortgaged(2, {5});
  scene.land_on(6);
  scene.play("decline bid:40");
  const std::string diagram = scene.rules.diagram(scene.state);
  EXPECT_THAT(diagram, HasSubstr(" 1 a Eel Lane           A3h  120"));
  EXPECT_THAT(diagram, HasSubstr(" 5 = Duckling Ferry     K M"));
  EXPECT_THAT(diagram, HasSubstr(" 6 b Herring Steps           ƒ90 <T"));
  EXPECT_THAT(diagram, HasSubstr("acorn ƒ40, bid:41 … bid:1500"));
}

}  // namespace
}  // namespace ply::estates
