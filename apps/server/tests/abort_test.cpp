// Games that end before they are under way.

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr auto two_with_clock = R"({"game":"gomoku","seats":"human,human","clock":"10+0"})";
constexpr auto send_abort = R"({"type":"abort"})";
constexpr Moment hour_ms = 3'600'000;

std::string_view reason_of(const SeatedTable& game) {
  return game.table().match().result().value_or(Result{}).reason;
}

std::string claim_when_gone(SeatedTable& game, int person, Seat seat) {
  game.set_present(seat, false);
  game.wait(30'000);
  return game.send(person, R"({"type":"claim","seat":)" + std::to_string(seat) + '}');
}

TEST(Abort, TakesThePlaceOfAClaimUntilBothHaveMoved) {
  for (const auto& [moves, reason] :
       {std::pair{"", "aborted"}, {"h8", "aborted"}, {"h8 h9", "left"}}) {
    for (const Seat gone : {0, 1}) {
      SeatedTable game(two_with_clock);
      game.play(moves);
      game.set_present(gone, false);
      EXPECT_EQ(game.message_for(1 - gone).seats[gone].claim_aborts,
                std::string_view(reason) == "aborted");
      EXPECT_EQ(claim_when_gone(game, 1 - gone, gone), "");
      EXPECT_EQ(reason_of(game), reason) << moves;
    }
  }
}

TEST(Abort, TakesThePlaceOfALossOnTimeUntilBothHaveMoved) {
  for (const auto& [moves, reason] :
       {std::pair{"", "aborted"}, {"h8", "aborted"}, {"h8 h9", "timed_out"}}) {
    SeatedTable game(two_with_clock);
    game.play(moves);
    game.wait(hour_ms);
    EXPECT_EQ(reason_of(game), reason) << moves;
  }
}

TEST(Abort, TakesThePlaceOfAResignationUntilSomeoneHasMoved) {
  for (const auto& [moves, reason] : {std::pair{"", "aborted"}, {"h8", "resigned"}}) {
    SeatedTable game(two_with_clock);
    game.play(moves);
    EXPECT_EQ(game.message_for(1).may.value().resign, std::string_view(reason) == "resigned");
    EXPECT_EQ(game.move(1, "resign"), "");
    EXPECT_EQ(reason_of(game), reason);
  }
}

TEST(Abort, IsOpenToPlayersUntilBothHaveMovedAndScoresNothing) {
  SeatedTable game(two_with_clock);
  game.play("h8");
  EXPECT_TRUE(game.message_for(1).may.value().abort);
  EXPECT_EQ(game.send(2, send_abort), "not_seated");
  EXPECT_EQ(game.send(1, send_abort), "");
  EXPECT_EQ(wire_text(game.message_for(0).result), R"({"ranks":[0,0],"reason":"aborted"})");
  EXPECT_EQ(wire_text(rematch_of(game.table(), 0).score), R"({"wins":[0,0],"draws":0})");
}

TEST(Abort, IsNotOpenedAgainByATakeBack) {
  SeatedTable game(two_with_clock);
  game.play("h8 h9");
  for (const Seat seat : {0, 1}) game.offer(seat, "take_back");
  ASSERT_EQ(game.last_move(), "take-back-to:0");
  EXPECT_FALSE(game.message_for(0).may.value().abort);
  EXPECT_EQ(game.send(0, send_abort), "under_way");
}

TEST(Abort, IsOpenToAHostWhoOnlyWatches) {
  SimulatedTable game(two_with_clock);
  for (const int person : {1, 2}) game.send(person, R"({"type":"join"})");
  EXPECT_EQ(game.send(0, send_abort), "");
  EXPECT_EQ(game.table().phase(), Phase::over);
}

TEST(Abort, CountsNoDealAndNoMoveByABotOrTheServer) {
  for (const char* request :
       {R"({"game":"estates","seats":"human,human","options":"deal=1","clock":"1+0"})",
        R"({"game":"gomoku","seats":"bot:1,human","clock":"1+0"})",
        R"({"game":"ludo","seats":"human,human","clock":{"turn_ms":30000}})"}) {
    SeatedTable game(request);
    game.wait(hour_ms);
    EXPECT_GT(game.table().seq(), 1) << request;
    EXPECT_EQ(reason_of(game), "aborted") << request;
  }
}

TEST(Abort, CountsNoMoveByABotThatCovers) {
  SeatedTable game(two_with_clock);
  game.play("h8");
  game.set_present(1, false);
  game.wait(30'000);
  game.send(0, R"({"type":"cover","seat":1})");
  game.wait(1'000);
  ASSERT_EQ(game.table().seq(), 2);
  claim_when_gone(game, 0, 1);
  EXPECT_EQ(reason_of(game), "aborted");
}

TEST(Abort, IsOverOnceAPersonHasAnsweredABotThatCovers) {
  SeatedTable game(two_with_clock);
  game.play("h8");
  game.set_present(1, false);
  game.wait(30'000);
  game.send(0, R"({"type":"cover","seat":1})");
  game.wait(1'000);
  const int version = game.table().version();
  game.play("c12");
  EXPECT_GT(game.table().version(), version);
  EXPECT_EQ(game.send(0, send_abort), "under_way");
  game.wait(hour_ms);
  EXPECT_EQ(reason_of(game), "timed_out");
}

TEST(Abort, SaysWhoAndWhy) {
  const auto told = [](const SimulatedTable& game) {
    return wire_text(game.message_for(0).aborted);
  };
  SeatedTable asked(two_with_clock);
  asked.send(1, send_abort);
  EXPECT_EQ(told(asked), R"({"cause":"by_player","seat":1})");
  SeatedTable resigned(two_with_clock);
  resigned.move(0, "resign");
  EXPECT_EQ(told(resigned), R"({"cause":"by_player","seat":0})");
  SeatedTable late(two_with_clock);
  late.play("h8");
  late.wait(hour_ms);
  EXPECT_EQ(told(late), R"({"cause":"timed_out","seat":1})");
  SeatedTable left(two_with_clock);
  claim_when_gone(left, 0, 1);
  EXPECT_EQ(told(left), R"({"cause":"left","seat":1})");
  SimulatedTable watched(two_with_clock);
  for (const int person : {1, 2}) watched.send(person, R"({"type":"join"})");
  watched.send(0, send_abort);
  EXPECT_EQ(told(watched), R"({"cause":"by_host"})");
}

TEST(Abort, WaitsWhileTwoPeopleCanPlayOn) {
  SeatedTable game(R"({"game":"ludo","seats":"human,human,human","clock":"10+0"})");
  claim_when_gone(game, 0, 2);
  EXPECT_EQ(game.last_move(), "leave");
  EXPECT_EQ(game.table().phase(), Phase::playing);
  claim_when_gone(game, 0, 1);
  EXPECT_EQ(reason_of(game), "aborted");
}

TEST(Abort, DoesNotChangeAWinThatWasStored) {
  SeatedTable game(two_with_clock);
  game.add(EntryAdded{.seat = 1, .text = "leave"});
  EXPECT_EQ(reason_of(game), "left");
}

}  // namespace
}  // namespace ply::server
