// Seats, offers and chat.

#include <set>

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr auto gomoku_for_two = R"({"game":"gomoku","seats":"human,human"})";

TEST(Lobby, GivesTheSeatThatIsWantedAndLetsTheHostClearOne) {
  SimulatedTable lobby(R"({"game":"ludo","seats":"human,human,human"})");
  const auto seat_of = [&](int person) {
    return lobby.table().seat_of(digest_of(SimulatedTable::token_of(person)));
  };
  lobby.send(0, R"({"type":"join","seat":2})");
  lobby.send(1, R"({"type":"join","seat":2})");
  EXPECT_EQ(seat_of(0), 2);
  EXPECT_EQ(seat_of(1), 0);
  EXPECT_EQ(lobby.send(1, R"({"type":"stand","seat":2})"), "not_host");
  EXPECT_EQ(lobby.send(0, R"({"type":"stand","seat":7})"), "no_such_seat");
  EXPECT_EQ(lobby.send(0, R"({"type":"stand","seat":0})"), "");
  EXPECT_EQ(seat_of(1), std::nullopt);
  lobby.seat_all();
  EXPECT_EQ(lobby.send(0, R"({"type":"stand"})"), "started");
}

TEST(DrawOffer, StaysOpenUntilTheOtherSideMovesAndCannotBeRepeated) {
  SeatedTable game(gomoku_for_two);
  EXPECT_EQ(game.offer(0, "draw"), "");
  EXPECT_EQ(game.send(1, R"({"type":"decline","kind":"draw"})"), "");
  EXPECT_EQ(game.offer(0, "draw"), "already_offered");
  game.play("h8");
  EXPECT_EQ(game.offer(0, "draw"), "");
  game.play("h9");
  EXPECT_TRUE(game.table().offer(OfferKind::draw).in_favour.empty());
  game.offer(0, "draw");
  game.play("h10");
  game.offer(1, "draw");
  EXPECT_EQ(game.last_move(), "agree-draw");
}

TEST(DrawOffer, IsRefusedWhereTheRulesAllowNoDraw) {
  SeatedTable game(R"({"game":"chess","seats":"human,human"})");
  EXPECT_EQ(game.offer(0, "draw"), "draw_too_early");
  game.play("e4 e5");
  EXPECT_EQ(game.offer(0, "draw"), "");
}

TEST(DrawOffer, NeedsAGameOfTwo) {
  EXPECT_EQ(SeatedTable(R"({"game":"ludo","seats":"human,human,human"})").offer(0, "draw"),
            "draw_needs_two");
}

TEST(TakeBack, GoesToTheAskersLastDecisionAndIsCancelledByAMove) {
  SeatedTable game(gomoku_for_two);
  EXPECT_EQ(game.offer(0, "take_back"), "nothing_to_take_back");
  game.play("h8 h9 h10");
  game.offer(0, "take_back");
  game.play("h11");
  game.offer(1, "take_back");
  EXPECT_EQ(game.last_move(), "h11");
  game.offer(0, "take_back");
  EXPECT_EQ(game.last_move(), "take-back-to:3");
}

TEST(TakeBack, IsGrantedByABotButNeverPastARoll) {
  SeatedTable against_bot(R"({"game":"gomoku","seats":"human,bot:1"})");
  against_bot.play("h8");
  against_bot.wait(1'000);
  against_bot.offer(0, "take_back");
  EXPECT_EQ(against_bot.last_move(), "take-back-to:0");

  SeatedTable ludo(R"({"game":"ludo","seats":"human,bot:1"})");
  ludo.play("roll");
  EXPECT_EQ(ludo.offer(0, "take_back"), "past_take_back");
}

TEST(Rematch, RotatesTheSeatsWithTheirScoresAndHasNewDice) {
  SeatedTable chess(R"({"game":"chess","seats":"human,human"})");
  EXPECT_EQ(chess.offer(0, "rematch"), "not_over");
  chess.move(1, "resign");
  const TableConfig next = rematch_of(chess.table(), 0);
  EXPECT_EQ(next.kept_for[1], digest_of(SimulatedTable::token_of(0)));
  EXPECT_EQ(next.score.wins, (std::vector{0, 1}));

  SeatedTable ludo(R"({"game":"ludo","seats":"human,human"})");
  ludo.move(1, "resign");
  EXPECT_NE(rematch_of(ludo.table(), 0).header.dice->seed, ludo.table().config().header.dice->seed);
}

TEST(Rematch, KeepsTheBotThatFilledASeat) {
  SimulatedTable table(R"({"game":"chess","seats":"human,human"})");
  table.send(0, R"({"type":"join","name":"Ada"})");
  table.send(0, R"({"type":"fill","level":2})");
  table.send(0, R"({"type":"move","seq":0,"move":"resign"})");
  const TableConfig next = rematch_of(table.table(), 0);
  EXPECT_EQ(wire_text(next.header.seats), R"([{"player":"bot:2"},{"player":"human"}])");
  EXPECT_EQ(next.kept_for, (std::vector<std::string>{"", digest_of(SimulatedTable::token_of(0))}));
  EXPECT_EQ(next.score.wins, (std::vector{1, 0}));
}

TEST(Rematch, OfChess960HasANewStartThatEveryNodeAgreesOn) {
  const Games games = registered_games();
  const SimulatedTable made(R"({"game":"chess","options":"preset=chess960"})");
  std::set<std::string> starts;
  for (const char* next_id : {"a", "b", "c"}) {
    TableConfig stored = made.table().config();
    stored.next_id = next_id;
    const auto start_of_rematch = [&] {
      return wire_text(rematch_of(Table::open(games, stored).value(), 0).header.options);
    };
    EXPECT_EQ(start_of_rematch(), start_of_rematch());
    starts.insert(start_of_rematch());
  }
  EXPECT_GT(starts.size(), 1U);
}

TEST(Rematch, CanBeOfferedAgainAndGoesAheadWhenTheLastUndecidedPlayerLeaves) {
  SeatedTable game(R"({"game":"ludo","seats":"human,human,human"})");
  game.move(1, "resign");
  game.move(2, "resign");
  game.offer(0, "rematch");
  game.send(0, R"({"type":"decline","kind":"rematch"})");
  EXPECT_EQ(game.offer(0, "rematch"), "");
  game.offer(1, "rematch");
  game.wait(1'000);
  EXPECT_FALSE(game.table().has_rematch());
  game.set_present(2, false);
  game.wait(1);
  EXPECT_TRUE(game.table().has_rematch());
}

TEST(Cover, AgreesToNothingForItsPerson) {
  SeatedTable game(gomoku_for_two);
  game.play("h8 h9");
  game.set_present(1, false);
  game.wait(30'000);
  ASSERT_EQ(game.send(0, R"({"type":"cover","seat":1})"), "");
  game.offer(0, "take_back");
  game.offer(0, "draw");
  EXPECT_EQ(next_action(game.table(), game.config).kind, ScheduledAction::Kind::expire);
  EXPECT_EQ(game.last_move(), "h9");
}

TEST(FillingTheLog, LosesTheGame) {
  SeatedTable game(gomoku_for_two);
  for (int count = 0; count <= 10'000; ++count) {
    game.set_present(1, false);
    game.set_present(1, true);
  }
  game.wait(1);
  EXPECT_EQ(game.last_move(), "leave");
  EXPECT_EQ(game.table().match().entries().back().actor, 1);
}

TEST(Resigning, OutOfTurnDoesNotMakeAnothersMoveStale) {
  SeatedTable game(R"({"game":"ludo","seats":"human,human,human"})");
  EXPECT_EQ(game.move(2, "resign"), "");
  EXPECT_EQ(game.send(0, R"({"type":"move","seq":0,"move":"roll"})"), "");
  EXPECT_EQ(game.move(2, "resign"), "not_playing");
}

TEST(Chat, IsForPlayersAndHasLimitsOnRateAndLength) {
  SeatedTable game(gomoku_for_two);
  const auto say = [&](int person, const std::string& text) {
    return game.send(person, R"({"type":"chat","text":")" + text + "\"}");
  };
  EXPECT_EQ(say(2, "Hello"), "not_seated");
  EXPECT_EQ(say(0, std::string(281, 'a')), "chat_too_long");
  EXPECT_EQ(say(0, " "), "chat_empty");
  EXPECT_EQ(say(0, "\u200B"), "chat_empty");
  for (int line = 0; line < 6; ++line) EXPECT_EQ(say(0, "Hello"), "");
  EXPECT_EQ(say(0, "Hello"), "chat_too_fast");
  EXPECT_EQ(say(1, "Hello"), "");
  game.wait(2'000);
  EXPECT_EQ(say(0, "Hello"), "");
}

}  // namespace
}  // namespace ply::server
