#include <gmock/gmock.h>

#include "games/gomoku/tests/reading.hpp"

namespace ply::gomoku {
namespace {

std::string playok_game(const std::string& moves, const std::string& type = "61,15") {
  return "[Date \"2024.03.05\"]\n[Black \"ada\"]\n[White \"ben\"]\n[Result \"1-0\"]\n[BlackElo "
         "\"1200\"]\n[GameType \"" +
         type + "\"]\n\n" + moves + "\n\n";
}

TEST(GomokuPlayOk, IsNotTakenForChess) {
  const std::string text = playok_game("1. h8 g7 2. f6 white 3. -- g5 4. e7 1-0");
  const AnyMatch match = game_in(text, {.name = "games.pgn"});
  EXPECT_EQ(moves_of(match), "h8 g7 f6 white g5 e7 resign");
  EXPECT_EQ(summary_of(text), "standard first resigned");
  EXPECT_EQ(names_in(text), "ada|ben");
  EXPECT_EQ(match.header().date, "2024-03-05");
  EXPECT_THAT(match.header().tags, ::testing::ElementsAre(Setting{"BlackElo", "1200"}));
}

TEST(GomokuPlayOk, SaysThatARepeatedTagIsLeftOut) {
  EXPECT_EQ(summary_of("[BlackElo \"900\"]\n" + playok_game("1. h8 j10 1-0")),
            "standard first resigned, pgn_tag_repeated");
}

TEST(GomokuPlayOk, EachStoneGoesToTheSeatOfItsColumn) {
  const auto last_seat = [](const std::string& moves) {
    const AnyMatch match = game_in(playok_game(moves + " *"));
    EXPECT_EQ(match.entries().rbegin()[1].move, "a1") << moves;
    return match.entries().rbegin()[1].actor;
  };
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 a1"), 1);
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 white 3. -- a1"), 1);
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 black 3. a1"), 0);
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 g9 3. i7 black 4. a1"), 0);
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 g9 3. i7 white 4. -- a1"), 1);
  EXPECT_EQ(last_seat("1. h8 j10 2. f11 g9 3. i7 -- 4. white -- 5. a1"), 0);
}

TEST(GomokuPlayOk, SaysWhatIsWrongAndReadsTheOtherGames) {
  EXPECT_EQ(summary_of(playok_game("1. h8 j10 2.")), "standard unfinished, playok_cut_off");
  EXPECT_EQ(summary_of(playok_game("1. h8 j10 0-1")), "standard second resigned, result_differs");
  const std::string annotated = playok_game("1. h8 {good} j10 (1... i9) 1-0");
  EXPECT_EQ(summary_of(annotated), "standard first resigned");
  EXPECT_EQ(testing::notes_of(game_in(annotated)), " {good} (2 i9)");
  const auto games = games_in(playok_game("1. h8 -- 1-0") + playok_game("1. e4 1-0", "0") +
                              playok_game("1. s19 1-0", "61,19"));
  ASSERT_EQ(games.size(), 3);
  EXPECT_EQ(code_of(games[0].match), "no_such_square");
  EXPECT_EQ(code_of(games[1].match), "playok_other_game");
  EXPECT_EQ(moves_of(games[2].match.value()), "s19 resign");
}

}  // namespace
}  // namespace ply::gomoku
