// Offers and chat.

#include <set>

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr auto gomoku_for_two = R"({"game":"gomoku","seats":"human,human"})";

TEST(Accept, CarriesOutTheOfferThatItNamesOnce) {
  SeatedTable game(gomoku_for_two);
  game.play("h8 h9 h10");
  game.offer(0, "take_back");
  const int id = game.message_for(1).offers.take_back.value().id;
  EXPECT_EQ(game.answer(2, "accept", "take_back", id), "not_seated");
  EXPECT_EQ(game.answer(0, "accept", "take_back", id), "already_offered");
  EXPECT_EQ(game.answer(1, "accept", "draw", id), "no_offer");
  EXPECT_EQ(game.send(1, R"({"type":"accept","kind":"take_back"})"), "missing");
  EXPECT_EQ(game.answer(1, "accept", "take_back", id), "");
  EXPECT_EQ(game.last_move(), "take-back-to:2");
  EXPECT_EQ(game.answer(1, "accept", "take_back", id), "no_offer");
  EXPECT_EQ(wire_text(game.message_for(1).offers), "{}");

  game.offer(0, "draw");
  const int draw = game.message_for(1).offers.draw.value().id;
  EXPECT_EQ(game.answer(1, "accept", "draw", draw), "");
  EXPECT_EQ(game.last_move(), "agree-draw");
  EXPECT_EQ(game.answer(1, "accept", "draw", draw), "no_offer");
}

TEST(Answer, ThatCrossesAMoveOrALaterOfferIsRefused) {
  for (const char* type : {"accept", "decline"}) {
    SeatedTable game(gomoku_for_two);
    game.play("h8 h9");
    game.offer(0, "take_back");
    const int id = game.message_for(1).offers.take_back.value().id;
    game.play("h10");
    EXPECT_EQ(game.answer(1, type, "take_back", id), "no_offer");
    EXPECT_EQ(wire_text(game.message_for(1).offers), "{}");
    game.offer(0, "take_back");
    EXPECT_EQ(game.answer(1, type, "take_back", id), "no_offer");
    EXPECT_EQ(game.last_move(), "h10");
    EXPECT_EQ(game.answer(1, type, "take_back", game.message_for(1).offers.take_back.value().id),
              "");
  }
}

TEST(Accept, TwiceCountsOnceWhileOthersHaveYetToAnswer) {
  SeatedTable game(R"({"game":"ludo","seats":"human,human,human"})");
  game.send(0, R"({"type":"abort"})");
  game.offer(0, "rematch");
  for (int click = 0; click < 2; ++click) EXPECT_EQ(game.answer(1, "accept", "rematch", 1), "");
  EXPECT_EQ(game.message_for(2).offers.rematch.value().agreed, (std::vector{0, 1}));
  EXPECT_EQ(game.answer(2, "accept", "rematch", 1), "");
  EXPECT_TRUE(game.table().is_rematch_agreed());
}

TEST(NewOffer, DoesNotAgreeToOneThatItCrosses) {
  SeatedTable game(gomoku_for_two);
  game.play("h8 h9");
  constexpr auto ask = R"({"type":"offer","kind":"take_back","new":true})";
  EXPECT_EQ(game.send(0, ask), "");
  EXPECT_EQ(game.send(1, ask), "offer_open");
  EXPECT_EQ(game.last_move(), "h9");
}

TEST(EndedOffer, SaysWhatBecameOfIt) {
  SeatedTable game(gomoku_for_two);
  const auto ended = [&] { return wire_text(game.message_for(0).ended_offers.take_back); };
  game.play("h8 h9");
  game.offer(0, "take_back");
  game.answer(0, "decline", "take_back", 1);
  EXPECT_EQ(ended(), R"({"id":1,"by":0,"outcome":"withdrawn"})");
  game.offer(0, "take_back");
  game.answer(1, "decline", "take_back", 2);
  EXPECT_EQ(ended(), R"({"id":2,"by":0,"outcome":"declined"})");
  game.offer(1, "take_back");
  game.play("h10");
  EXPECT_EQ(ended(), R"({"id":3,"by":1,"outcome":"lapsed"})");
  game.offer(0, "take_back");
  game.answer(1, "accept", "take_back", 4);
  EXPECT_EQ(ended(), R"({"id":4,"by":0,"outcome":"accepted"})");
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
  chess.play("e4");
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
  table.send(0, R"({"type":"move","seq":0,"move":"e4"})");
  table.send(0, R"({"type":"move","seq":1,"move":"resign"})");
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

TEST(Rematch, ThatWasDeclinedCanBeOfferedAgainAfterAPause) {
  SeatedTable game(gomoku_for_two);
  game.move(1, "resign");
  game.offer(0, "rematch");
  game.wait(60'000);
  game.answer(1, "decline", "rematch", 1);
  game.wait(9'999);
  EXPECT_EQ(game.offer(0, "rematch"), "offer_too_soon");
  game.wait(1);
  EXPECT_EQ(game.offer(0, "rematch"), "");
}

TEST(Rematch, StaysOnOfferWhenSomeoneWhoAgreedWithdraws) {
  SeatedTable game(R"({"game":"ludo","seats":"human,human,human"})");
  game.send(0, R"({"type":"abort"})");
  game.offer(0, "rematch");
  game.answer(1, "accept", "rematch", 1);
  EXPECT_EQ(game.answer(1, "decline", "rematch", 1), "");
  EXPECT_EQ(game.message_for(0).offers.rematch.value().agreed, std::vector{0});
  EXPECT_EQ(wire_text(game.message_for(0).ended_offers), "{}");
  game.answer(2, "accept", "rematch", 1);
  EXPECT_FALSE(game.table().is_rematch_agreed());
  game.answer(1, "accept", "rematch", 1);
  EXPECT_TRUE(game.table().is_rematch_agreed());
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
  game.play("h8 h9");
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
