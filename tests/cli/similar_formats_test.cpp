// A game's own tests have no other game, so files that two games could claim are tested here.

#include <gtest/gtest.h>

#include "tests/support/game_files.hpp"

namespace ply::testing {
namespace {

TEST(SimilarFormats, EachFileGoesToItsOwnGame) {
  const auto game_of = [](std::string_view text, const FileHints& hints = {}) {
    return game_in(text, hints).header().game;
  };
  EXPECT_EQ(game_of("h4 h5 i5"), "gomoku");
  EXPECT_EQ(game_of("h4 h5 Nf3"), "chess");
  EXPECT_EQ(game_of("[GameType \"61,15\"]\n\n1. e4 e5 1-0", {.name = "games.pgn"}), "gomoku");
  EXPECT_EQ(game_of("(;GM[4]C[\n1. e4 e5\n];B[hh])"), "gomoku");
  for (const char* text : {"[White \"(;GM[4]\"]\n\n1. e4 *", "[White \"a\"]\n\n1. e4 {best (; } *",
                           "1. e4 (; or else\n1. d4) e5"}) {
    EXPECT_EQ(game_of(text), "chess") << text;
  }
}

}  // namespace
}  // namespace ply::testing
