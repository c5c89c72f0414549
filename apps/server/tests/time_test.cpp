// Clocks, limits on a turn, absence and expiry.

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr Moment day_ms = Config::day * Moment{1'000};
constexpr auto timed_gomoku = R"({"game":"gomoku","seats":"human,human","clock":"1+0"})";
constexpr auto claim_second = R"({"type":"claim","seat":1})";
constexpr auto cover_second = R"({"type":"cover","seat":1})";

TEST(OnlineClock, ChargesTheServersTimeAndAddsTheIncrement) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human","clock":"1+2"})");
  game.play("h8 h9");
  const int before = game.left_ms(0);
  game.wait(5'000);
  game.play("a1");
  EXPECT_EQ(game.left_ms(0), before - 5'000 + 2'000);
}

TEST(OnlineClock, RefundsLagThatIsClaimedAsFarAsTheQuotaGoes) {
  SeatedTable game(timed_gomoku);
  game.play("h8 h9");
  game.wait(5'000);
  game.move(0, "a1", 4'700);
  EXPECT_EQ(game.left_ms(0), 60'000 - 4'700);

  for (const auto& [own, other] : {std::pair{"a3", "o1"}, {"a5", "o3"}, {"a7", "o5"}}) {
    game.play(other);
    game.wait(5'000);
    game.move(0, own, 0);
  }
  const int whole_quota = first_lag_ms + 4 * lag_gain_ms;
  EXPECT_EQ(game.left_ms(0), 60'000 - 20'000 + whole_quota);
}

TEST(OnlineClock, TimesOutOnceTheTimeAndTheQuotaAreUsedUp) {
  SeatedTable game(timed_gomoku);
  game.play("h8 h9");
  game.wait(60'000 + first_lag_ms + lag_gain_ms - 1);
  EXPECT_EQ(game.table().phase(), Phase::playing);
  EXPECT_EQ(game.move(0, "a1"), "out_of_time");
  game.wait(1);
  EXPECT_EQ(game.last_move(), "time-out");
}

TEST(OnlineClock, TakesAMoveThatOnlyLagMadeLate) {
  SeatedTable game(timed_gomoku);
  game.play("h8 h9");
  game.wait(60'500);
  EXPECT_EQ(game.move(0, "a1", 59'900), "");
  EXPECT_EQ(game.left_ms(0), 100);
}

TEST(OnlineClock, DoesNotWaitForEverForAFirstMove) {
  SeatedTable game(timed_gomoku);
  game.wait(119'000);
  EXPECT_EQ(game.table().seq(), 0);
  game.wait(3'000);
  EXPECT_EQ(game.last_move(), "abort");
}

TEST(TurnLimit, RestartsWithEachMove) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human","clock":{"turn_ms":30000}})");
  for (const char* move : {"h8", "h9", "h10"}) {
    game.wait(29'000);
    game.play(move);
  }
  game.wait(33'000);
  EXPECT_EQ(game.last_move(), "time-out");
  EXPECT_EQ(game.table().match().entries().back().actor, 1);
}

TEST(TurnLimit, MakesTwoDefaultMovesInAGameOfChance) {
  SeatedTable game(R"({"game":"ludo","seats":"human,bot:1","clock":{"turn_ms":30000}})");
  game.play("roll");
  game.wait(day_ms);
  int default_moves = 0;
  for (int seq = 1; seq <= game.table().seq(); ++seq) {
    default_moves += game.table().entry_info(seq).is_default ? 1 : 0;
  }
  EXPECT_EQ(default_moves, 2);
  EXPECT_EQ(game.last_move(), "time-out");
}

TEST(Absence, LetsTheOthersClaimAfterAWhile) {
  SeatedTable game(timed_gomoku);
  game.play("h8 h9");
  game.set_present(1, false);
  game.wait(29'999);
  EXPECT_EQ(game.send(0, claim_second), "not_gone");
  game.wait(1);
  EXPECT_EQ(game.send(2, claim_second), "not_seated");
  EXPECT_EQ(game.send(0, R"({"type":"claim","seat":99})"), "not_gone");
  EXPECT_EQ(game.send(0, claim_second), "");
  EXPECT_EQ(game.last_move(), "leave");
}

TEST(Absence, WithNoClockAllowsACoverSoonAndAClaimOnlyAfterDays) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human"})");
  game.set_present(1, false);
  game.wait(day_ms);
  EXPECT_EQ(game.send(0, claim_second), "not_gone");
  EXPECT_EQ(game.send(0, cover_second), "");
  game.wait(2 * day_ms);
  EXPECT_EQ(game.send(0, claim_second), "");
}

TEST(Absence, AllowsNoClaimOrCoverWithADayForEachTurn) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human","clock":{"turn_ms":86400000}})");
  game.play("h8");
  game.set_present(1, false);
  game.wait(day_ms - 1);
  EXPECT_EQ(game.send(0, claim_second), "not_gone");
  EXPECT_EQ(game.send(0, cover_second), "not_gone");
}

TEST(Absence, AllowsNoClaimOrCoverWhileASlowClockRuns) {
  SeatedTable game(R"({"game":"gomoku","seats":"human,human","clock":{"turn_ms":604800000}})");
  game.play("h8 h9 h10");
  game.set_present(1, false);
  game.wait(7 * day_ms);
  EXPECT_EQ(game.send(0, claim_second), "not_gone");
  EXPECT_EQ(game.send(0, cover_second), "not_gone");
  game.wait(max_lag_ms);
  EXPECT_EQ(game.last_move(), "time-out");
}

/// Plays until a trade is offered or an auction opens, and returns the seat that must answer.
Seat ask_out_of_turn(SeatedTable& game, bool is_trade) {
  const AnyMatch& match = game.table().match();
  if (is_trade) game.play(match.position().examples(game.on_turn()).front());
  while (!match.position().is_out_of_turn())
    game.play(match.position().default_move(game.on_turn()));
  return game.on_turn();
}

TEST(OutOfTurn, NobodyIsAnsweredForWhileTheirOwnClockRuns) {
  for (const auto& [clock, limit_ms] :
       {std::pair{R"({"turn_ms":86400000})", day_ms}, {R"("10+0")", 600'000}}) {
    for (const bool is_trade : {false, true}) {
      for (const bool is_present : {false, true}) {
        SeatedTable game(R"({"game":"estates","seats":"human,human","options":"deal=1","clock":)" +
                         std::string(clock) + '}');
        game.set_present(ask_out_of_turn(game, is_trade), is_present);
        const int asked_at = game.table().seq();
        game.wait(limit_ms);
        EXPECT_EQ(game.table().seq(), asked_at) << clock;
        game.wait(max_lag_ms);
        EXPECT_EQ(game.table().seq(), asked_at + 1) << clock;
      }
    }
  }
}

TEST(OutOfTurn, WithNoClockWaitsForSomeoneWhoWasNotThereToBeAsked) {
  SeatedTable game(R"({"game":"estates","seats":"human,human","options":"deal=1"})");
  game.set_present(1, false);
  game.wait(60'000);
  ASSERT_EQ(ask_out_of_turn(game, /*is_trade=*/true), 1);
  for (const bool is_present : {false, true, false}) {
    game.set_present(1, is_present);
    game.wait(day_ms);
    EXPECT_EQ(game.on_turn(), 1);
  }
}

TEST(OutOfTurn, WithNoClockIsNotAnsweredBecauseTheAskerLooksInLater) {
  SeatedTable game(R"({"game":"estates","seats":"human,human","options":"deal=1"})");
  ASSERT_EQ(ask_out_of_turn(game, /*is_trade=*/true), 1);
  for (const Seat seat : {0, 1}) game.set_present(seat, false);
  game.wait(day_ms);
  game.set_present(0, true);
  game.wait(day_ms);
  EXPECT_EQ(game.on_turn(), 1);
}

TEST(Absence, CannotStallATrade) {
  SeatedTable game(R"({"game":"estates","seats":"human,human","options":"deal=1"})");
  game.set_present(1, false);
  game.play(game.table().match().position().examples(0).front());
  ASSERT_EQ(game.on_turn(), 1);
  game.wait(30'000);
  EXPECT_TRUE(game.last_move().starts_with("decline")) << game.last_move();
  EXPECT_EQ(game.on_turn(), 0);
}

TEST(Absence, OrSilenceCannotStallAnAuction) {
  for (const bool is_present : {false, true}) {
    SeatedTable game(R"({"game":"estates","seats":"human,human"})");
    const AnyMatch& match = game.table().match();
    while (!match.position().is_out_of_turn())
      game.play(match.position().default_move(game.on_turn()));
    const Seat bidder = game.on_turn();
    game.set_present(bidder, is_present);
    game.wait((is_present ? 120'000 : 30'000) - 1);
    EXPECT_EQ(game.on_turn(), bidder);
    game.wait(1);
    EXPECT_EQ(game.last_move(), "pass");
  }
}

TEST(Expiry, ComesAfterADayInTheLobbyAndAMonthInPlay) {
  SimulatedTable lobby(R"({"game":"gomoku","seats":"human,human"})");
  lobby.wait(day_ms - 1);
  EXPECT_EQ(lobby.table().phase(), Phase::waiting);
  lobby.wait(day_ms / 10);
  EXPECT_EQ(lobby.table().phase(), Phase::expired);

  SeatedTable game(R"({"game":"gomoku","seats":"human,human"})");
  game.wait(29 * day_ms);
  game.play("h8");
  game.wait(29 * day_ms);
  EXPECT_EQ(game.table().phase(), Phase::playing);
  game.wait(3 * day_ms);
  EXPECT_EQ(game.move(1, "h9"), "table_expired");
}

}  // namespace
}  // namespace ply::server
