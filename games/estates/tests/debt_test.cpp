#include <gmock/gmock.h>

#include "games/estates/tests/test_game.hpp"

namespace ply::estates {
namespace {

/// Seat 0, with no cash, is about to owe seat 1 a rent of 110 on space 15.
TestGame before_rent(int seats = 3) {
  TestGame game("", seats);
  game.cash(0) = 0;
  game.give(1, {15, 25, 35});
  return game;
}

TEST(Debt, ABotSellsFourHousesOfFiftyToPayAHundred) {
  for (int level = 1; level <= 3; ++level) {
    TestGame game;
    game.cash(0) = 0;
    game.give(0, {6, 8}, 1);
    game.give(0, {9}, 2);
    game.state.debts.push_back({0, SeatSet::only(1), 100, "paid_rent"});
    while (game.question() == Question::debt) game.apply(game.choice(level));
    EXPECT_THAT(game.event_types(),
                ElementsAre("sold_house", "sold_house", "sold_house", "sold_house", "paid_rent"));
    EXPECT_EQ(game.cash(0), 0);
    EXPECT_EQ(game.cash(1), 1600);
  }
}

TEST(Debt, IsNoBankruptcyWhileItCanBeCovered) {
  TestGame game = before_rent();
  game.give(0, {22});
  game.land_on(15);
  EXPECT_EQ(game.view().pending.debt->raisable, 115);
  for (const char* move : {"roll", "end", "build:22"}) EXPECT_EQ(game.refusal_of(move), "not_now");
  EXPECT_EQ(game.refusal_of("bankrupt"), "can_pay");
  game.apply(game.rules.default_move(game.state, 0));
  EXPECT_EQ(game.cash(0), 5);
  EXPECT_EQ(game.question(), Question::end);
}

TEST(Debt, ADebtorMayTradeItsWayOut) {
  TestGame game = before_rent();
  game.give(0, {11});
  game.land_on(15);
  game.play("offer:2:11:c110 accept:1");
  EXPECT_EQ(game.cash(1), 1610);
  EXPECT_EQ(game.question(), Question::end);
}

TEST(Debt, ADebtorCannotGiveAssetsAway) {
  TestGame game = before_rent();
  game.give(0, {11});
  game.give_mortgaged(0, {39});
  game.land_on(15);
  for (const char* offer : {"offer:2:11:c1", "offer:2:11:c100", "offer:2:39:c10"}) {
    EXPECT_EQ(game.refusal_of(offer), "debtor_gives_away");
  }
  game.play("offer:2:11:c130");
  EXPECT_EQ(game.refusal_of("offer:0:c10:39"), "debtor_gives_away");
}

TEST(Bankruptcy, ToAPlayerSellsTheBuildingsAndHandsOverTheRest) {
  TestGame game = before_rent();
  game.give(0, {1, 2}, 1);
  game.give_release(0, 0);
  game.land_on(15);
  game.play("bankrupt");
  EXPECT_EQ(game.cash(1), 1540);
  EXPECT_EQ(game.owner(1), 1);
  EXPECT_EQ(game.view().houses, 32);
  EXPECT_TRUE(game.player(1).assets.releases.contains(0));
  EXPECT_TRUE(game.view().seats[0].bankrupt);
}

TEST(Bankruptcy, ToTheBankAuctionsTheDeedsAndReturnsTheCards) {
  TestGame game = before_rent();
  game.give_mortgaged(0, {1, 39});
  game.give_release(0, 0);
  game.land_on(4);
  game.play("bankrupt bid:10 pass pass bid:20");
  EXPECT_EQ(game.owner(1), 1);
  EXPECT_EQ(game.owner(39), 2);
  EXPECT_TRUE(game.state.mortgaged.empty());
  EXPECT_THAT(game.state.piles[0].returned, ElementsAre(*game.rules.town().decks[0].release));
}

TEST(Bankruptcy, InterestOnInheritedMortgagesCanBankruptTheCreditor) {
  TestGame game = before_rent();
  game.give_mortgaged(0, {37, 39});
  game.land_on(15);
  game.cash(1) = 0;
  game.state.mortgaged |= game.player(1).assets.deeds;
  game.play("bankrupt");
  EXPECT_EQ(game.actor(), 1);
  EXPECT_EQ(game.view().pending.debt->amount, 19 + 21);
  game.play("bankrupt");
  EXPECT_EQ(game.rules.result(game.state), (Result{{3, 2, 1}, "bankruptcy"}));
}

TEST(Bankruptcy, AfterADoubleEndsThatPlayersTurns) {
  TestGame game = before_rent();
  game.player(0).space = 11;
  game.play("roll 2-2");
  EXPECT_EQ(game.actor(), 1);
  game.play("roll 4-6 end roll 4-6 end");
  EXPECT_EQ(game.actor(), 1);
  EXPECT_EQ(game.state.round, 2);
}

TEST(Bankruptcy, AfterADoubleStillYieldsAWinner) {
  TestGame game = before_rent(2);
  game.player(0).space = 11;
  game.play("roll 2-2");
  ASSERT_TRUE(game.rules.turn(game.state).is_over());
  EXPECT_EQ(game.rules.result(game.state), (Result{{2, 1}, "bankruptcy"}));
}

TEST(Leaving, DoesNotCheatACreditor) {
  TestGame game = before_rent();
  game.give(0, {39});
  game.land_on(15);
  game.resign(0);
  EXPECT_EQ(game.owner(39), 1);
}

TEST(Leaving, IsToldApartFromBankruptcy) {
  const auto state_word = [](const TestGame& game) {
    const auto is_out = [](const Event& event) { return type_of(event) == "bankrupt_to_player"; };
    return std::get<WentBankrupt>(*std::ranges::find_if(game.events, is_out)).state_word;
  };
  TestGame bankrupt = before_rent();
  bankrupt.give_mortgaged(0, {39});
  bankrupt.land_on(15);
  TestGame timed_out = bankrupt;

  bankrupt.play("bankrupt");
  EXPECT_EQ(bankrupt.view().seats[0].departure, std::nullopt);
  EXPECT_EQ(state_word(bankrupt), "bankrupt");

  Events<Event> sink(timed_out.events);
  timed_out.rules.forfeit(timed_out.state, 0, Cause::timed_out, sink);
  EXPECT_EQ(timed_out.view().seats[0].departure, "timed_out");
  EXPECT_EQ(state_word(timed_out), "out");
}

TEST(Leaving, ForgivesADebtToTheLeaver) {
  TestGame game = before_rent();
  game.give(0, {39});
  game.land_on(15);
  game.resign(1);
  EXPECT_TRUE(game.state.debts.empty());
}

TEST(Leaving, WhileTheDiceAreAwaitedPassesTheTurn) {
  TestGame game;
  game.play("roll");
  game.resign(0);
  EXPECT_EQ(game.actor(), 1);
  game.resign(2);
  EXPECT_EQ(game.rules.result(game.state), (Result{{3, 1, 2}, "resigned"}));
}

}  // namespace
}  // namespace ply::estates
