// Offers of another game, and the tables that follow from them.

#include <gmock/gmock.h>

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

using ::testing::ElementsAre;

constexpr std::string_view two_at_chess = R"({"game":"chess","seats":"human,human"})";

std::string offer_game(SimulatedTable& table, int person, const std::string& game,
                       const std::string& more = "") {
  return table.send(person,
                    R"({"type":"offer","kind":"other_game","game":")" + game + '"' + more + '}');
}

/// The next table as another node reads it, once the first two people have agreed on a game.
TableConfig agreed_table(SeatedTable& table, const std::string& game,
                         const std::string& more = "") {
  EXPECT_EQ(table.move(1, "resign"), "");
  EXPECT_EQ(offer_game(table, 0, game, more), "");
  EXPECT_EQ(offer_game(table, 1, game, more), "");
  EXPECT_TRUE(table.table().is_rematch_agreed());
  return parse_table_config(table_config_text(registered_games(), rematch_of(table.table(), 0)));
}

TEST(OtherGame, SeatsTheSamePeopleWithTheirScoreAndPrivacyAndNewDice) {
  SeatedTable chess(R"({"game":"chess","seats":"human,human","chat":false})");
  chess.play("e4 e5");
  const TableConfig next = agreed_table(chess, "estates", R"(,"options":{"rounds":20})");
  const Table table = Table::open(registered_games(), next).value();
  EXPECT_EQ(next.id, chess.table().config().next_id);
  EXPECT_EQ(table.match().options().number("rounds"), 20);
  EXPECT_THAT(next.kept_for, ElementsAre(digest_of(SimulatedTable::token_of(1)),
                                         digest_of(SimulatedTable::token_of(0))));
  EXPECT_EQ(next.score, (SeriesScore{{0, 1}, 0, 0, true}));
  EXPECT_EQ(next.access, Access::by_link);
  EXPECT_FALSE(next.has_chat);
  EXPECT_EQ(next.header.dice.value().commitment, commitment_to(*next.header.dice));

  chess.wait(1);
  const TableMessage message = chess.message_for(2);
  EXPECT_EQ(message.next, next.id);
  EXPECT_EQ(
      wire_text(message.offers),
      R"({"other_game":{"id":1,"by":0,"agreed":[0,1],"game":"estates","options":"rounds=20"}})");
  EXPECT_EQ(chess.offer(0, "rematch"), "already_offered");
  EXPECT_EQ(offer_game(chess, 0, "ludo"), "already_offered");
  EXPECT_EQ(chess.answer(1, "decline", "other_game", 1), "no_offer");
}

TEST(OtherGame, IsRefusedWithItsCause) {
  SeatedTable ludo(R"({"game":"ludo","seats":"human,human,human"})");
  EXPECT_EQ(offer_game(ludo, 0, "estates"), "not_over");
  ludo.send(0, R"({"type":"abort"})");
  EXPECT_EQ(offer_game(ludo, 3, "estates"), "not_seated");
  EXPECT_EQ(ludo.offer(0, "other_game"), "missing");
  EXPECT_EQ(offer_game(ludo, 0, "snap"), "unknown_game");
  EXPECT_EQ(offer_game(ludo, 0, "chess"), "too_many_people");
  EXPECT_EQ(offer_game(ludo, 0, "estates", R"(,"options":"colour=red")"), "unknown_option");
  EXPECT_EQ(wire_text(ludo.message_for(0).offers), "{}");
}

TEST(OtherGame, IsRefusedIfItsOptionsCannotSeatThePeople) {
  SeatedTable six(R"({"game":"estates","seats":"human,human,human,human,human,human"})");
  six.send(0, R"({"type":"abort"})");
  EXPECT_EQ(offer_game(six, 0, "estates", R"(,"options":"deal=7")"), "too_few_deeds");
  EXPECT_EQ(offer_game(six, 0, "estates", R"(,"options":"deal=4")"), "");
}

TEST(OtherGame, DropsTheOddsOfAnOfferAndKeepsThoseOfAPerson) {
  SeatedTable chess(R"({"game":"chess","seats":"human,human","options":"odds=pawn"})");
  chess.play("e4 e5");
  const TableConfig next = agreed_table(chess, "tictactoe", R"(,"options":"odds=three")");
  const Odds odds = Table::open(registered_games(), next).value().match().odds();
  EXPECT_EQ(odds.step, 1);
  EXPECT_THAT(odds.seats.list(), ElementsAre(1));
}

TEST(OtherGame, CannotBringADocument) {
  const AnyMatch usual = AnyMatch::open(registered_games(), {.game = "estates"}).value();
  Json town = boost::json::parse(usual.options().document("town"));
  town.as_object()["name"] = "Call me";
  SeatedTable chess(two_at_chess);
  chess.move(1, "resign");
  EXPECT_EQ(offer_game(chess, 0, "estates",
                       R"(,"options":{"town":)" + boost::json::serialize(town) + '}'),
            "offer_document");
}

TEST(OtherGame, AndARematchReplaceEachOtherSoThatNobodyAgreesToWhatTheyDidNotSee) {
  SeatedTable chess(two_at_chess);
  chess.move(1, "resign");
  chess.offer(0, "rematch");
  EXPECT_EQ(offer_game(chess, 1, "ludo"), "");
  EXPECT_EQ(chess.answer(1, "accept", "rematch", 1), "no_offer");
  EXPECT_EQ(offer_game(chess, 1, "ludo"), "already_offered");
  EXPECT_EQ(offer_game(chess, 0, "gomoku", R"(,"new":true)"), "offer_open");
  EXPECT_EQ(offer_game(chess, 0, "gomoku"), "");
  EXPECT_EQ(chess.answer(1, "accept", "other_game", 2), "no_offer");
  EXPECT_EQ(offer_game(chess, 1, "gomoku", R"(,"options":"size=9")"), "");
  // A client that knows only rematches asks for one.
  EXPECT_EQ(chess.offer(0, "rematch"), "");
  EXPECT_FALSE(chess.table().is_rematch_agreed());
  EXPECT_EQ(chess.message_for(1).ended_offers.other_game.value().outcome, OfferOutcome::lapsed);
  chess.offer(1, "rematch");
  EXPECT_TRUE(chess.table().is_rematch_agreed());
  EXPECT_EQ(rematch_of(chess.table(), 0).header.game, "chess");
}

TEST(OtherGame, ThatWasDeclinedCanBeOfferedAgainAfterAPause) {
  SeatedTable chess(two_at_chess);
  chess.move(1, "resign");
  offer_game(chess, 0, "ludo");
  chess.wait(60'000);
  EXPECT_EQ(chess.answer(1, "decline", "other_game", 1), "");
  EXPECT_EQ(offer_game(chess, 0, "gomoku"), "offer_too_soon");
  chess.wait(10'000);
  EXPECT_EQ(offer_game(chess, 0, "gomoku"), "");
}

TEST(OtherGame, KeepsASeatForAPersonWhoIsAway) {
  SeatedTable ludo(R"({"game":"ludo","seats":"human,human,human,bot:1"})");
  ludo.send(0, R"({"type":"abort"})");
  offer_game(ludo, 0, "estates");
  ludo.answer(1, "accept", "other_game", 1);
  EXPECT_FALSE(ludo.table().is_rematch_agreed());
  ludo.set_present(2, false);
  EXPECT_TRUE(ludo.table().is_rematch_agreed());
  const auto digest = [](int person) { return digest_of(SimulatedTable::token_of(person)); };
  EXPECT_THAT(rematch_of(ludo.table(), 0).kept_for,
              ElementsAre(digest(1), digest(2), "", digest(0)));
}

TEST(OtherGame, KeepsATurnLimitOrASlowClockAndLeavesStrangersNoneWithoutALimit) {
  const auto next_with = [](const std::string& members) {
    SeatedTable chess(R"({"game":"chess","seats":"human,human",)" + members + '}');
    const TableConfig next = agreed_table(chess, "ludo");
    return std::pair(next.turn_ms,
                     shared_clock(next.header.clocks).value_or(TimeControl{}).start_ms);
  };
  EXPECT_EQ(next_with(R"("clock":{"turn_ms":5000})"), std::pair(5'000, 0));
  EXPECT_EQ(next_with(R"("clock":"1+0")"), std::pair(0, 0));
  EXPECT_EQ(next_with(R"("clock":"1+0","public":true)"), std::pair(quick_turn_ms, 0));
  EXPECT_EQ(next_with(R"("clock":"600+0")"), std::pair(0, 36'000'000));
}

}  // namespace
}  // namespace ply::server
