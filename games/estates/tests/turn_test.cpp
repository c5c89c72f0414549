// Moving, buying, rent, jail and the house rules.

#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

TEST(Setup, HasTheClassicCounts) {
  const TestGame game;
  const Town& town = game.rules.town();
  const auto count = [&](Kind kind) { return std::ranges::count(town.spaces, kind, &Space::kind); };
  EXPECT_THAT((std::vector{count(Kind::street), count(Kind::station), count(Kind::utility),
                           count(Kind::tax), count(Kind::card)}),
              ElementsAre(22, 4, 2, 2, 6));
  EXPECT_EQ(town.groups.size(), 8U);
  for (const Deck& deck : town.decks) EXPECT_EQ(deck.cards.size(), 16U);
  EXPECT_EQ(game.view().seats[2].cash, 1500);
  EXPECT_EQ(game.view().houses, 32);
  EXPECT_EQ(game.view().hotels, 12);
}

TEST(Turn, IsFourEntriesWithAPurchase) {
  TestGame game;
  game.play("roll 2-4 buy end");
  EXPECT_THAT(game.event_types(), ElementsAre("play_started", "rolled", "walked", "for_sale",
                                              "bought", "turn_started"));
  EXPECT_THAT(std::get<Moved>(game.events[2]).path, ElementsAre(1, 2, 3, 4, 5, 6));
  EXPECT_EQ(game.cash(0), 1410);
  EXPECT_EQ(game.owner(6), 0);
  EXPECT_EQ(game.actor(), 1);
}

TEST(Turn, EndsByItselfWhileNobodyOwnsAnything) {
  TestGame game;
  game.play("roll 1-3");
  EXPECT_EQ(game.cash(0), 1330);
  EXPECT_EQ(game.actor(), 1);
}

TEST(Turn, PassingOrReachingTheStartPaysOnce) {
  for (const int space : {0, 1}) {
    TestGame game;
    game.land_on(space);
    EXPECT_EQ(game.cash(0), 1700);
  }
}

TEST(Turn, ADoubleRollsAgainAndAThirdGoesToJailWithoutMoving) {
  TestGame game;
  game.play("roll 5-5 roll 5-5");
  EXPECT_EQ(game.player(0).space, 20);
  game.events.clear();
  game.play("roll 1-1");
  EXPECT_THAT(game.event_types(),
              ElementsAre("rolled_double", "jailed_for_doubles", "turn_started"));
  EXPECT_EQ(game.player(0).space, jail_space);
  EXPECT_EQ(game.actor(), 1);
}

int rent_paid_on(TestGame game, int space) {
  const int before = game.cash(1);
  game.land_on(space);
  return game.cash(1) - before;
}

TEST(Rent, DoublesOnACompleteGroupEvenIfAnotherStreetIsMortgaged) {
  TestGame game;
  game.give(1, {6, 8});
  EXPECT_EQ(rent_paid_on(game, 6), 7);
  game.give_mortgaged(1, {9});
  EXPECT_EQ(rent_paid_on(game, 6), 14);
  EXPECT_EQ(rent_paid_on(game, 9), 0);
}

TEST(Rent, FollowsTheBuildings) {
  TestGame game;
  game.give(1, {6, 8}, 4);
  game.give(1, {9}, hotel);
  EXPECT_EQ(rent_paid_on(game, 8), 410);
  EXPECT_EQ(rent_paid_on(game, 9), 630);
}

TEST(Rent, OfStationsAndUtilitiesCountsMortgagedOnes) {
  TestGame game;
  game.give(1, {5, 13});
  EXPECT_EQ(rent_paid_on(game, 5), 30);
  EXPECT_EQ(rent_paid_on(game, 13), 3 * 5);
  game.give_mortgaged(1, {15, 25, 27});
  EXPECT_EQ(rent_paid_on(game, 5), 110);
  EXPECT_EQ(rent_paid_on(game, 13), 3 * 11);
}

TEST(Jail, TakesNoSalaryAndEndsTheTurnEvenAfterADouble) {
  TestGame game;
  game.player(0).space = 26;
  game.play("roll 2-2");
  EXPECT_TRUE(game.player(0).is_jailed);
  EXPECT_EQ(game.cash(0), 1500);
  EXPECT_EQ(game.actor(), 1);
}

TEST(Jail, PayingFirstGivesAnOrdinaryRoll) {
  TestGame game;
  game.jail(0);
  game.play("pay-fine 5-5");
  EXPECT_EQ(game.cash(0), 1450);
  EXPECT_EQ(game.question(), Question::roll);
  EXPECT_EQ(game.actor(), 0);
}

TEST(Jail, ADoubleMovesButDoesNotRollAgain) {
  TestGame game;
  game.jail(0);
  game.play("roll 5-5");
  EXPECT_EQ(game.player(0).space, 20);
  EXPECT_EQ(game.cash(0), 1500);
  EXPECT_EQ(game.actor(), 1);
}

TEST(Jail, ThirdMissWithTwoAndThreePaysAndMovesToFifteen) {
  TestGame game("", 2);
  game.jail(0);
  game.play("roll 1-2 roll 4-6 roll 1-2 roll 4-6");
  EXPECT_EQ(game.view().seats[0].tries_left, 1);
  game.play("roll 2-3");
  EXPECT_EQ(game.cash(0), 1450);
  EXPECT_EQ(game.player(0).space, 15);
  EXPECT_FALSE(game.player(0).is_jailed);
}

TEST(Jail, AFineThatCannotBePaidComesBeforeTheMove) {
  TestGame game;
  game.jail(0, 2);
  game.cash(0) = 10;
  game.give(0, {5});
  EXPECT_EQ(game.refusal_of("pay-fine"), "not_enough_cash");
  game.play("roll 2-3");
  EXPECT_EQ(game.question(), Question::debt);
  EXPECT_EQ(game.player(0).space, 10);
  game.play("mortgage:5");
  EXPECT_EQ(game.player(0).space, 15);
  EXPECT_EQ(game.cash(0), 50);
}

TEST(Jail, TheJailedCollectBuildAndTrade) {
  TestGame game;
  game.give(1, {6});
  game.jail(1);
  EXPECT_EQ(rent_paid_on(game, 6), 7);
  game.jail(0);
  game.give(0, {1, 2});
  game.play("build:1 offer:1:c100:6 accept:1 roll 1-2 build:2 mortgage:6 end");
  EXPECT_EQ(game.cash(0), 1500 - 40 - 100 - 40 + 45);
}

TEST(HouseRule, PotGathersTaxesAndFinesForTheRestSpace) {
  TestGame game("pot=true");
  game.jail(1);
  game.play("roll 1-3");
  game.play("pay-fine");
  EXPECT_EQ(game.view().pot, 220);
  game.play("4-6");
  EXPECT_EQ(game.cash(1), 1670);
  EXPECT_EQ(game.view().pot, 0);
}

TEST(HouseRule, DoubleSalaryIsOnlyForLanding) {
  TestGame game("double_salary=true");
  game.land_on(0);
  game.land_on(1);
  EXPECT_EQ(game.cash(0), 1900);
  EXPECT_EQ(game.cash(1), 1700);
}

TEST(HouseRule, NoRentFromJail) {
  TestGame game("rent_in_jail=false");
  game.give(1, {6});
  EXPECT_EQ(rent_paid_on(game, 6), 7);
  game.jail(1);
  EXPECT_EQ(rent_paid_on(game, 6), 0);
}

TEST(HouseRule, OneLapBeforeBuyingOrBidding) {
  TestGame game("lap_first=true");
  game.land_on(6);
  EXPECT_THAT(game.event_types(), Contains("not_lapped"));
  game.land_on(1);
  game.play("decline");
  EXPECT_THAT(game.view().pending.auction->bidders, ElementsAre(1));
}

TEST(HouseRule, DeedsAreDealtRoundTheTableForNothing) {
  TestGame game("deal=2,first=1,cash=700", 2);
  game.play("deal:1 deal:2");
  EXPECT_EQ(game.outcomes().size(), 26U);
  game.play("deal:5 deal:6");
  EXPECT_THAT((std::vector{game.owner(1), game.owner(2), game.owner(5), game.owner(6)}),
              ElementsAre(1, 0, 1, 0));
  EXPECT_EQ(game.cash(0), 700);
  EXPECT_EQ(game.actor(), 1);
  EXPECT_EQ(code_of(testing::try_rules<Rules>("deal=5", 6)), "too_few_deeds");
}

TEST(HouseRule, EachSeatIsDealtAWholeGroupBeforeItsDeeds) {
  TestGame game("deal_group=on,deal=1,first=1", 2);
  const auto deeds_of = [&](Seat seat) {
    const SpaceSet deeds = game.player(seat).assets.deeds;
    return std::vector<int>(deeds.begin(), deeds.end());
  };
  game.play("deal:16 deal:21");
  EXPECT_THAT(deeds_of(1), ElementsAre(16, 17, 19));
  EXPECT_THAT(deeds_of(0), ElementsAre(21, 22, 24));
  EXPECT_EQ(game.outcomes().size(), 22U);
  game.play("deal:6 deal:1");
  EXPECT_THAT(deeds_of(1), ElementsAre(6, 16, 17, 19));
  EXPECT_EQ(game.cash(0), 1500);
  EXPECT_EQ(game.cash(1), 1620);
  EXPECT_EQ(game.refusal_of("build:16"), "ok");
}

TEST(HouseRule, ADealOfGroupsLeavesEverySeatTheSameNetWorthBesidesOdds) {
  for (int seats = 2; seats <= max_seats; ++seats) {
    const auto rules = make_rules<Rules>("deal_group=on,deal=1,cash=0,odds=250,odds_for=1", seats);
    Random random(GTEST_FLAG_GET(random_seed));
    State state = rules.start();
    while (state.stage == Stage::dealing) {
      std::vector<Outcome<Move>> outcomes;
      rules.outcomes(state, outcomes);
      Events<Event> ignored;
      rules.apply(state, chance_actor,
                  outcomes[random.below(static_cast<int>(outcomes.size()))].move, ignored);
    }
    const Position position(rules, state);
    std::vector<int> payments;
    for (Seat seat = 0; seat < seats; ++seat) {
      const int odds = seat == 1 ? 250 : 0;
      EXPECT_EQ(position.net_worth(seat), position.net_worth(0) + odds) << seats;
      payments.push_back(position.cash(seat) - odds);
    }
    EXPECT_EQ(std::ranges::min(payments), 0) << seats;
  }
}

TEST(HouseRule, DealtGroupsAreNeighboursInPriceAndNeverTheCheapest) {
  TestGame game("deal_group=on");
  const auto firsts = [&] {
    std::vector<int> spaces;
    for (const auto& outcome : game.outcomes()) spaces.push_back(outcome.move.number);
    return spaces;
  };
  EXPECT_THAT(firsts(), ElementsAre(6, 11, 16, 21, 26, 31, 37));
  game.play("deal:16");
  EXPECT_THAT(firsts(), ElementsAre(6, 11, 21, 37));
  game.play("deal:6");
  EXPECT_THAT(firsts(), ElementsAre(11));
  game.play("deal:11");
  EXPECT_EQ(game.question(), Question::roll);
}

TEST(HouseRule, ADealtGroupLeavesOutAStreetThatWasAuctionedDuringTheDeal) {
  TestGame game("deal_group=on", 4);
  game.play("deal:16");
  game.resign(0);
  game.play("pass pass pass pass pass bid:1 pass pass bid:1 deal:16");
  EXPECT_EQ(game.position().assets(1).deeds, SpaceSet::only(16));
  EXPECT_EQ(game.owner(17), 3);
}

TEST(HouseRule, DealtGroupsMustLeaveEnoughDeeds) {
  EXPECT_EQ(code_of(testing::try_rules<Rules>("deal_group=on,deal=1", 6)), "ok");
  EXPECT_EQ(code_of(testing::try_rules<Rules>("deal_group=on,deal=2", 6)), "too_few_deeds_left");
}

TEST(HeadStart, AddsCashForItsSeatsOnly) {
  for (const int extra : {250, 500, 1000}) {
    TestGame game("cash=700,odds_for=0+2,odds=" + std::to_string(extra));
    EXPECT_THAT((std::vector{game.cash(0), game.cash(1), game.cash(2)}),
                ElementsAre(700 + extra, 700, 700 + extra));
  }
}

TEST(HouseRule, TheRichestWinsAtTheRoundLimit) {
  TestGame game("rounds=1,first=2", 4);
  game.give(0, {1, 2}, 1);
  game.give_mortgaged(1, {39});
  game.play("roll 4-6 end roll 4-6 end roll 4-6 end");
  EXPECT_FALSE(game.rules.turn(game.state).is_over());
  game.play("roll 4-6 end");
  EXPECT_EQ(game.rules.result(game.state), (Result{{2, 1, 3, 3}, "net_worth"}));
  EXPECT_THAT(std::get<NetWorths>(game.events.back()).net_worths,
              ElementsAre(1700, 1710, 1500, 1500));
}

}  // namespace
}  // namespace ply::estates
