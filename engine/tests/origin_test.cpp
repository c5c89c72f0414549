// A game's id and origin, and the operations that make a new game from an old one.

#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "engine/api/api.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {
namespace {

const std::string tournament_game =
    R"([Event "Open"] [Site "https://example.org/abc"] [Date "2001.02.03"] [White "Ada"])"
    R"( [Black "Bo"] [WhiteElo "2100"] [TimeControl "300+3"] 1. e4 e5 2. Nf3 *)";

class Origins : public ::testing::Test {
 protected:
  Json reply(std::string_view operation, JsonObject request) {
    request["op"] = operation;
    return must(parse_json(api_.handle(boost::json::serialize(request))));
  }
  Json ask(std::string_view operation, JsonObject request) {
    return reply(operation, std::move(request)).at("ok");
  }
  Json error_of(std::string_view operation, JsonObject request) {
    return reply(operation, std::move(request)).at("error").at("code");
  }
  Json ask_about(const Json& opened, std::string_view operation, JsonObject request = {}) {
    request["match"] = opened.at("match");
    return ask(operation, std::move(request));
  }
  void play(const Json& opened, int actor, std::string_view move) {
    ask_about(opened, "play", {{"actor", actor}, {"move", move}});
  }
  Json open_file(const std::string& text) {
    return ask("load", {{"record", ask("import", {{"text", text}}).at(0).at("record")}});
  }
  static const Json& origin_of(const Json& opened) { return opened.at("setup").at("origin"); }

 private:
  Api api_{registered_games(), {}};
};

TEST_F(Origins, FollowFromHowAGameIsCreated) {
  const char* fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  EXPECT_EQ(origin_of(ask("create", {{"game", "chess"}})), "here");
  EXPECT_EQ(origin_of(ask("create", {{"game", "chess"}, {"origin", "retry"}})), "retry");
  for (const JsonObject& request :
       {JsonObject{{"game", "chess"}, {"moves", "e4"}},
        JsonObject{{"game", "chess"}, {"position", fen}, {"origin", "here"}}}) {
    const Json opened = ask("create", request);
    EXPECT_EQ(origin_of(opened), "position");
    EXPECT_EQ(opened.at("snapshot").at("assisted"), true);
    EXPECT_EQ(origin_of(ask("load", {{"record", ask_about(opened, "record")}})), "position");
  }
  EXPECT_EQ(error_of("create", {{"game", "chess"}, {"origin", "mars"}}), "unknown_value");
}

TEST_F(Origins, AreFileForOtherFormatsAndForListsOfMoves) {
  EXPECT_EQ(origin_of(open_file(tournament_game)), "file");
  EXPECT_EQ(origin_of(open_file("e4 e5 Nf3")), "file");
}

TEST_F(Origins, AndIdsAreKeptByARecordUnlessLoadReplacesThem) {
  const Json record = ask_about(ask("create", {{"game", "chess"}, {"id", "a-B_1"}}), "record");
  EXPECT_EQ(record.at("version"), 1);
  EXPECT_EQ(record.at("origin"), "here");
  EXPECT_EQ(ask_about(open_file(boost::json::serialize(record)), "record"), record);

  const Json opened = ask("load", {{"record", record}, {"id", "other"}, {"origin", "file"}});
  EXPECT_EQ(opened.at("setup").at("id"), "other");
  EXPECT_EQ(origin_of(opened), "file");
  for (const std::string& id : {std::string("a b"), std::string("é"), std::string(65, 'a')})
    EXPECT_EQ(error_of("load", {{"record", record}, {"id", id}}), "bad_game_id");
}

TEST_F(Origins, AServersRecordDoesNotPassOnTheIdOfItsTable) {
  JsonObject record = ask_about(ask("create", {{"game", "chess"}}), "record").as_object();
  record["id"] = "2g2he1nr1sagsqrqf38hw13p";
  record["table"] = JsonObject{{"phase", "over"}};
  const Json kept = ask_about(ask("load", {{"record", record}}), "record");
  EXPECT_FALSE(kept.as_object().contains("id"));
  EXPECT_EQ(kept.at("origin"), "online");
}

TEST_F(Origins, ABranchIsANewGameWithTheLogAndTheHelpButNotTheTags) {
  const Json opened = open_file(tournament_game);
  ask_about(opened, "note_help", {{"kind", "hint"}, {"seat", 1}});
  const Json before = ask_about(opened, "record");
  EXPECT_EQ(error_of("branch", {{"match", opened.at("match")}, {"id", "new"}, {"date", "today"}}),
            "bad_date");
  EXPECT_EQ(ask_about(opened, "record"), before);

  const JsonObject request{{"id", "new"}, {"date", "2031-03-04"}};
  EXPECT_EQ(origin_of(ask_about(opened, "branch", request)), "file");
  const Json after = ask_about(opened, "record");
  EXPECT_EQ(after.at("id"), "new");
  EXPECT_EQ(after.at("entries"), before.at("entries"));
  EXPECT_EQ(after.at("help"), before.at("help"));
  const std::string pgn(ask_about(opened, "export", {{"format", "pgn"}}).as_string());
  EXPECT_THAT(pgn, ::testing::HasSubstr("2031.03.04"));
  EXPECT_THAT(pgn, ::testing::Not(::testing::ContainsRegex("Open|example|2001|2100|300")));

  EXPECT_EQ(origin_of(ask_about(ask("create", {{"game", "chess"}}), "branch", request)), "retry");
}

TEST_F(Origins, ARetryIsANewGameAgainstTheComputerThatGivesNoResult) {
  const Json opened = open_file(tournament_game);
  ask_about(opened, "note_help", {{"kind", "analysis"}});
  const JsonObject request{{"plies", 1}, {"id", "again"}, {"date", "2031-03-04"}};
  const Json record = ask_about(opened, "retry", request);
  EXPECT_EQ(record.at("origin"), "retry");
  EXPECT_EQ(record.at("date"), "2031-03-04");
  EXPECT_EQ(record.at("seats"), must(parse_json(R"([{"player":"bot:4"},{"player":"human"}])")));
  EXPECT_EQ(record.at("entries").as_array().size(), 1);
  for (const char* member : {"tags", "help"}) EXPECT_FALSE(record.as_object().contains(member));

  const Json retried = ask("load", {{"record", record}});
  play(retried, 1, "e5");
  play(retried, 0, "resign");
  EXPECT_EQ(ask_about(retried, "show").at("snapshot").at("seat_results"), JsonArray{});
  EXPECT_EQ(
      error_of("retry", {{"match", retried.at("match")}, {"plies", 3}, {"id", "x"}, {"date", ""}}),
      "game_over");
}

TEST_F(Origins, ARetryKeepsItsOwnClockButNotThatOfAFile) {
  for (const auto& [origin, has_clock] : {std::pair{"here", true}, {"file", false}}) {
    const Json opened = ask("create", {{"game", "chess"}, {"clock", "5+3"}, {"origin", origin}});
    play(opened, 0, "e4");
    const Json record = ask_about(opened, "retry", {{"plies", 1}, {"id", "x"}, {"date", ""}});
    EXPECT_EQ(record.as_object().contains("clock"), has_clock);
    EXPECT_EQ(record.at("entries").at(0).as_object().contains("ms"), has_clock);
  }
}

TEST_F(Origins, ANewRoundHasNoIdOriginOrHelpOfTheOldOne) {
  const Json opened = ask("create", {{"game", "chess"}, {"id", "old"}, {"origin", "retry"}});
  ask_about(opened, "note_help", {{"kind", "hint"}});
  for (const char* operation : {"same_round", "next_round"}) {
    const Json round = ask("create", ask_about(opened, operation).at("start").as_object());
    EXPECT_EQ(origin_of(round), "here");
    EXPECT_FALSE(round.at("setup").as_object().contains("id"));
    EXPECT_EQ(round.at("snapshot").at("assisted"), false);
  }
}

TEST_F(Origins, OnlyAGameThatWasPlayedAddsToTheScoreOfASeries) {
  const auto wins = [&](const Json& opened, const char* opening = "") {
    const Json score = ask_about(opened, "next_round", {{"moves", opening}}).at("score");
    return score.at("wins").at(0).as_int64() + score.at("wins").at(1).as_int64();
  };
  const char* fools_mate = "f3 e5 g4 Qh4";
  const char* mated = "R3k3/8/4K3/8/8/8/8/8 b - - 0 1";
  EXPECT_EQ(wins(open_file(fools_mate)), 0);
  EXPECT_EQ(wins(ask("create", {{"game", "chess"}, {"position", mated}})), 0);
  EXPECT_EQ(wins(ask("create", {{"game", "chess"}, {"moves", fools_mate}}), fools_mate), 0);

  const Json opened = ask("create", {{"game", "chess"}, {"moves", "f3 e5 g4"}});
  play(opened, 1, "Qh4");
  EXPECT_EQ(wins(opened, "f3 e5 g4"), 1);
}

TEST_F(Origins, ARestartKeepsAGameThatIsFinishedLongOrFromAFile) {
  const auto is_kept = [&](const Json& opened) {
    return ask_about(opened, "same_round").at("keeps_game").as_bool();
  };
  std::string moves;
  for (int turn = 0; turn < 10; ++turn) moves += "roll 1 ";
  const auto ludo_after = [&](const std::string& list) {
    return ask("create", {{"game", "ludo"}, {"moves", list}});
  };
  EXPECT_FALSE(is_kept(ludo_after(moves)));
  EXPECT_TRUE(is_kept(ludo_after(moves + moves)));
  EXPECT_TRUE(is_kept(ask("create", {{"game", "chess"}, {"moves", "e4 resign"}})));
  EXPECT_TRUE(is_kept(open_file("e4 e5")));
}

}  // namespace
}  // namespace ply::testing
