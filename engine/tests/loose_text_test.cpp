#include "engine/formats/loose_text.hpp"

#include <gmock/gmock.h>

#include "engine/core/text.hpp"
#include "tests/support/game_files.hpp"

namespace ply::testing {
namespace {

/// The game of a text, with its moves or else its position, or the code of its error.
std::string loose_summary(const std::string& text, const std::string& game = "") {
  const auto match = std::move(games_in(text, {.list_header = {.game = game}}).front());
  if (!match) return match.error().code;
  return match->header().game + ": " +
         (match->entries().empty() ? match->position().text().value() : moves_of(*match));
}

std::string summary_with(const std::string& game, const std::string& text) {
  return game + ": " + text;
}

std::string position_after(const std::string& game, const std::string& settings,
                           const std::string& moves, std::size_t seats = 0) {
  AnyMatch match =
      must(AnyMatch::open(registered_games(), {.game = game,
                                               .options = must(parse_settings(settings)),
                                               .seats = std::vector<Participant>(seats)}));
  must(match.play_all(moves));
  return match.position().text().value();
}

TEST(LooseText, FindsTheGameOfAPosition) {
  for (const AnyGame& game : registered_games()) {
    const std::string id(game.info.id);
    AnyMatch match = must(AnyMatch::open(registered_games(), {.game = id}));
    if (!match.position().text()) continue;
    while (match.line().plies() < 4) {
      must(match.turn().is_chance()
               ? match.append(must(match.entry_for({})))
               : match.play(match.position().moves(match.turn().must.first()).front()));
    }
    const std::string text = *match.position().text();
    EXPECT_EQ(loose_summary("  " + text + "\r\n"), summary_with(id, text));
    EXPECT_EQ(loose_summary(text, id), summary_with(id, text));
  }
}

TEST(LooseText, FindsTheSizeAndTheSeatsOfAPosition) {
  for (const auto& [game, text] : std::vector<std::pair<std::string, std::string>>{
           {"tictactoe", position_after("tictactoe", "width=5,height=4", "b2 a1")},
           {"four-in-a-row", position_after("four-in-a-row", "width=9,height=7", "5 5 4")},
           {"gomoku", position_after("gomoku", "size=19", "k10 s19")},
           {"gomoku", position_after("gomoku", "", "a15")},
           {"ludo", position_after("ludo", "", "", 3)}}) {
    EXPECT_EQ(loose_summary(text, game), summary_with(game, text));
  }
}

TEST(LooseText, ReadsTheMovesOrThePositionInAnAddress) {
  const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
  const std::string site = "https://example.org/";
  for (const char* rest : {"analysis/6k1/5ppp/8/8/8/8/8/R3K3_w_-_-_0_1",
                           "?a=b&fen=6k1%2F5ppp%2F8%2F8%2F8%2F8%2F8%2FR3K3+w+-+-+0+1&flip=1"})
    EXPECT_EQ(loose_summary(site + rest), "chess: " + fen) << rest;
  for (const char* rest : {"analysis/pgn/e4_e5_Nf3", "?moves=e2e4,e7e5,g1f3#3",
                           "?lang=en&pgn=1.%20e4%20e5%202.%20Nf3"})
    EXPECT_EQ(loose_summary(site + rest), "chess: e2e4 e7e5 g1f3") << rest;
  EXPECT_EQ(loose_summary(site + "?pos=4453", "four-in-a-row"), "four-in-a-row: 4 4 5 3");
  EXPECT_EQ(loose_summary(site + "?moves=h8i9g7", "gomoku"), "gomoku: h8 i9 g7");
}

TEST(LooseText, NamesTheIllegalMoveOfAnAddress) {
  const auto games = games_in("https://example.org/analysis/pgn/e4_e5_Ke3", {});
  EXPECT_THAT(games.front().error().place.details, ::testing::Contains(Detail("move", "Ke3")));
}

TEST(LooseText, SaysThatAnAddressHoldsNoGame) {
  for (const char* rest : {"", "game/live/4453", "xoMXrRFU", "?page=2", "?moves=", "a/%/%2"}) {
    const std::string address = std::string("https://example.org/") + rest;
    EXPECT_EQ(loose_summary(address), "empty_address") << rest;
    EXPECT_EQ(loose_summary(address, "four-in-a-row"), "empty_address") << rest;
  }
}

TEST(LooseText, RefusesOtherTextWithSlashes) {
  for (const char* text : {"and/or", "12/03/2024", "/", "a/b/c d"})
    EXPECT_EQ(loose_summary(text), "unknown_file") << text;
  EXPECT_EQ(loose_summary("a1", "draughts"), "unknown_game");
}

}  // namespace
}  // namespace ply::testing
