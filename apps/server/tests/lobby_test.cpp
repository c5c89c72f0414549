// A table before its game starts.

#include "apps/server/tests/seated_table.hpp"

namespace ply::server {
namespace {

constexpr auto host_starts = R"({"game":"gomoku","seats":"human,human","start":"by_host"})";
constexpr auto send_join = R"({"type":"join"})";
constexpr auto send_start = R"({"type":"start"})";
constexpr auto send_close = R"({"type":"close"})";

std::string allowed_to(const SimulatedTable& lobby, int person) {
  return wire_text(lobby.message_for(person).may);
}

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

TEST(Lobby, WaitsForTheHostsStartIfItWasMadeSo) {
  SimulatedTable lobby(host_starts);
  lobby.send(0, send_join);
  EXPECT_EQ(lobby.send(0, send_start), "seats_free");
  lobby.send(1, send_join);
  lobby.wait(3'600'000);
  EXPECT_EQ(lobby.table().phase(), Phase::waiting);
  EXPECT_EQ(lobby.send(1, send_start), "not_host");
  EXPECT_EQ(lobby.send(0, send_start), "");
  EXPECT_EQ(lobby.table().phase(), Phase::playing);
  EXPECT_EQ(lobby.table().started_at(), lobby.now);
  EXPECT_NE(lobby.message_for(1).date, "");
  EXPECT_EQ(lobby.send(0, send_start), "started");
  EXPECT_TRUE(lobby.reads_back());
}

TEST(Lobby, IsStartedByAHostWhoOnlyWatchesAndThenDeals) {
  SimulatedTable lobby(
      R"({"game":"estates","seats":"human,human","options":"deal=1","start":"by_host"})");
  for (const int person : {1, 2}) lobby.send(person, send_join);
  EXPECT_EQ(lobby.table().seq(), 0);
  EXPECT_EQ(lobby.send(0, send_start), "");
  EXPECT_GT(lobby.table().seq(), 0);
  EXPECT_TRUE(lobby.reads_back());
}

TEST(Lobby, StartsWhenTheHostFillsIt) {
  SimulatedTable lobby(host_starts);
  lobby.send(0, send_join);
  EXPECT_EQ(lobby.send(0, R"({"type":"fill"})"), "");
  EXPECT_EQ(lobby.table().phase(), Phase::playing);
}

TEST(Lobby, OfARematchOrOfBotsDoesNotWaitForTheHost) {
  SeatedTable game(host_starts);
  game.send(0, send_start);
  game.move(1, "resign");
  EXPECT_EQ(rematch_of(game.table(), 0).start, StartRule::when_full);
  const SimulatedTable bots(R"({"game":"gomoku","seats":"bot:1,bot:1","start":"by_host"})");
  EXPECT_EQ(bots.table().phase(), Phase::playing);
}

TEST(Lobby, IsListedOnlyWhileTheHostWhoMustStartItIsThere) {
  SimulatedTable lobby(
      R"({"game":"gomoku","seats":"human,human","public":true,"start":"by_host"})");
  lobby.add(HostConnected{1});
  EXPECT_NE(listing_of(lobby.table()), "");
  EXPECT_EQ(lobby.message_for(1).host_present, true);
  lobby.add(HostDisconnected{1});
  EXPECT_EQ(listing_of(lobby.table()), "");
  EXPECT_EQ(lobby.message_for(1).host_present, false);
  EXPECT_TRUE(lobby.reads_back());
}

TEST(Lobby, TellsEachPersonWhatTheyMayDo) {
  SimulatedTable lobby(host_starts);
  lobby.send(1, send_join);
  EXPECT_EQ(allowed_to(lobby, 0),
            R"({"sit":true,"stand":[0],"fill":true,"close":true,"switch_chat":true})");
  EXPECT_EQ(allowed_to(lobby, 1), R"({"stand":[0]})");
  EXPECT_EQ(allowed_to(lobby, 2), R"({"sit":true})");
  lobby.send(0, send_join);
  EXPECT_EQ(allowed_to(lobby, 0),
            R"({"stand":[0,1],"start":true,"close":true,"switch_chat":true})");
  EXPECT_EQ(allowed_to(lobby, 2), "{}");
}

TEST(FreedSeat, IsNotTakenAgainByAReconnection) {
  SeatedTable lobby(host_starts);
  lobby.send(0, R"({"type":"stand","seat":1})");
  EXPECT_TRUE(lobby.message_for(1).freed);
  EXPECT_FALSE(lobby.message_for(2).freed);
  for (int time = 0; time < 2; ++time) {
    lobby.reconnect(1);
    EXPECT_EQ(lobby.send(1, send_join), "");
    EXPECT_FALSE(lobby.table().is_full());
  }
  lobby.send(1, send_join);
  EXPECT_TRUE(lobby.table().is_full());
  EXPECT_FALSE(lobby.message_for(1).freed);
}

TEST(FreedSeat, ThatItsPersonLeftIsTheirsToTakeAgain) {
  SeatedTable lobby(host_starts);
  lobby.send(1, R"({"type":"stand"})");
  EXPECT_FALSE(lobby.message_for(1).freed);
  lobby.reconnect(1);
  lobby.send(1, send_join);
  EXPECT_TRUE(lobby.table().is_full());
}

TEST(ClosedTable, SaysSoAndNeverStarts) {
  SeatedTable lobby(host_starts);
  EXPECT_EQ(lobby.send(1, send_close), "not_host");
  EXPECT_EQ(lobby.send(0, send_close), "");
  const TableMessage message = lobby.message_for(1);
  EXPECT_EQ(message.phase, Phase::expired);
  EXPECT_TRUE(message.closed);
  EXPECT_FALSE(message.started);
  EXPECT_EQ(lobby.send(0, send_start), "table_closed");
  EXPECT_EQ(lobby.move(0, "h8"), "table_closed");
}

TEST(ClosedTable, IsNoWayOutOfAGame) {
  SeatedTable game(host_starts);
  game.send(0, send_start);
  EXPECT_EQ(game.send(0, send_close), "started");
}

}  // namespace
}  // namespace ply::server
