#include <gmock/gmock.h>

#include "engine/search/perft.hpp"
#include "games/gomoku/tests/playing.hpp"

namespace ply::gomoku {
namespace {

using ::testing::ElementsAre;

bool wins(std::string_view rule, std::string_view own, std::string_view others,
          std::string_view move, Stone colour = black) {
  const Rules rules = under(rule);
  const State state =
      colour == black ? set_up(rules, own, others) : set_up(rules, others, own, white);
  return after(rules, state, move).winner.has_value();
}

TEST(GomokuRules, EveryEmptyPointIsAMove) {
  EXPECT_EQ(perft(rules_with(), rules_with().start(), 2), 225 * 224);
  for (const int size : {9, 19, 20}) {
    const Rules rules = rules_with("size=" + std::to_string(size));
    EXPECT_EQ(legal_moves(rules, rules.start()).size(), size * size);
  }
  EXPECT_EQ(code_of(testing::try_rules<Rules>("size=8")), "option_range");
  EXPECT_EQ(code_of(testing::try_rules<Rules>("size=21")), "option_range");
}

TEST(GomokuRules, RefusesATakenPointAndOneOffTheBoard) {
  const Rules rules = rules_with();
  EXPECT_EQ(check_move(rules, after(rules, "h8"), "H8"), "square_taken");
  for (const char* text : {"p1", "a16", "a0", "8h", ""}) {
    EXPECT_EQ(code_of(rules.parse_move(rules.start(), 0, text)), "no_such_square") << text;
  }
}

TEST(GomokuRules, FiveWinsInEveryDirectionAndAtEveryEdge) {
  for (const std::string_view rule : all_rules) {
    for (const Stone colour : {black, white}) {
      EXPECT_TRUE(wins(rule, "a1 b1 d1 e1", "", "c1", colour)) << rule;
      EXPECT_TRUE(wins(rule, "o11 o12 o13 o14", "", "o15", colour)) << rule;
      EXPECT_TRUE(wins(rule, "k11 l12 m13 n14", "", "o15", colour)) << rule;
      EXPECT_TRUE(wins(rule, "b14 c13 d12 e11", "", "a15", colour)) << rule;
      EXPECT_FALSE(wins(rule, "m1 n1 o1 a2", "", "b2", colour)) << rule;
      EXPECT_FALSE(wins(rule, "a1 b1 c1 f1", "", "d1", colour)) << rule;
    }
  }
}

TEST(GomokuRules, SixWinsExceptInStandardAndForBlackInRenju) {
  constexpr std::string_view row = "e8 f8 g8 i8 j8";
  EXPECT_TRUE(wins("freestyle", row, "", "h8"));
  EXPECT_TRUE(wins("caro", row, "", "h8"));
  EXPECT_FALSE(wins("standard", row, "", "h8"));
  EXPECT_FALSE(wins("standard", row, "", "h8", white));
  EXPECT_TRUE(wins("renju", row, "", "h8", white));
  EXPECT_TRUE(wins("standard", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", "h8"));
}

TEST(GomokuRules, InCaroOnlyStonesAtBothEndsBlockAFive) {
  EXPECT_FALSE(wins("caro", "d8 e8 f8 g8", "c8 i8", "h8"));
  EXPECT_TRUE(wins("caro", "d8 e8 f8 g8", "c8 j8", "h8"));
  EXPECT_TRUE(wins("caro", "a8 b8 c8 d8", "f8", "e8"));
  EXPECT_TRUE(wins("freestyle", "d8 e8 f8 g8", "c8 i8", "h8"));
}

TEST(GomokuRules, InCaroSixWinsEvenWhenBlocked) {
  for (const Stone colour : {black, white}) {
    EXPECT_TRUE(wins("caro", "d8 e8 f8 g8 i8", "c8 j8", "h8", colour));
    EXPECT_TRUE(wins("caro", "d8 e8 f8 h8 i8 j8", "c8 k8", "g8", colour));
  }
}

TEST(GomokuRules, AFullBoardIsADraw) {
  const Rules rules = rules_with("size=9");
  std::array<std::vector<Point>, 2> points;
  for (const Point point : rules.start().grid.points_with(no_stone)) {
    points[(file_of(point) + 2 * rank_of(point)) / 2 % 2].push_back(point);
  }
  State state = rules.start();
  for (int stone = 0; stone < 81; ++stone) {
    state = after(rules, state, Move::stone_on(points[stone % 2].at(stone / 2)));
  }
  ASSERT_TRUE(rules.turn(state).is_over());
  EXPECT_THAT(rules.result(state).ranks, ElementsAre(1, 1, 0, 0, 0, 0));
  EXPECT_EQ(rules.result(state).reason, "board_full");
}

TEST(GomokuRules, OnlyRenjuHasPassesAndTwoInARowDraw) {
  EXPECT_EQ(check_move(rules_with(), rules_with().start(), "pass"), "no_passing");
  const Rules rules = under("renju");
  EXPECT_EQ(after(rules, "h8 h9 i8 pass").next_colour, black);
  EXPECT_FALSE(rules.turn(after(rules, "h8 h9 i8 pass a1 pass")).is_over());
  const State drawn = after(rules, "h8 h9 i8 pass pass");
  ASSERT_TRUE(rules.turn(drawn).is_over());
  EXPECT_EQ(rules.result(drawn).reason, "passes");
  EXPECT_TRUE(rules.turn(must(rules.parse_position(rules.position_text(drawn)))).is_over());
}

TEST(GomokuRules, RenjuAllowsNoPassInTheFirstThreeMoves) {
  const Rules rules = under("renju");
  for (const char* moves : {"", "h8", "h8 h9"}) {
    const State state = after(rules, moves);
    EXPECT_EQ(check_move(rules, state, "pass"), "no_pass_yet") << moves;
    EXPECT_THAT(legal_moves(rules, state),
                ::testing::Not(::testing::Contains(Move{Move::Kind::pass})));
    EXPECT_EQ(rules.default_move(state, to_move(rules, state)).kind, Move::Kind::stone);
  }
  EXPECT_EQ(check_move(rules, after(rules, "h8 h9 i8"), "pass"), "ok");
}

TEST(GomokuOpenings, TournamentRenjuStartsInTheCentreAndIsThenFree) {
  const Rules rules = rules_with("preset=renju-tournament");
  EXPECT_TRUE(rules.variant().has_fouls);
  EXPECT_THAT(legal_moves(rules, rules.start()), ElementsAre(move_named(rules, "h8")));
  EXPECT_EQ(check_move(rules, rules.start(), "h9"), "not_central");
  EXPECT_EQ(rules.view(rules.start()).stage, ViewStage::centre);
  EXPECT_EQ(legal_moves(rules, after(rules, "h8 a1")).size(), 223);
}

TEST(GomokuOpenings, ProStartsInTheCentreAndKeepsBlacksSecondStoneAway) {
  const Rules rules = rules_with("opening=pro");
  EXPECT_THAT(legal_moves(rules, rules.start()), ElementsAre(move_named(rules, "h8")));
  EXPECT_EQ(check_move(rules, rules.start(), "h9"), "not_central");
  const State third = after(rules, "h8 h9");
  EXPECT_EQ(check_move(rules, third, "j10"), "too_near");
  EXPECT_EQ(check_move(rules, third, "k8"), "ok");
  EXPECT_EQ(legal_moves(rules, third).size(), 225 - 25);
  EXPECT_EQ(check_move(rules, after(rules, third, "k8 a1"), "g8"), "ok");

  const Rules even = rules_with("opening=pro,size=20");
  EXPECT_EQ(legal_moves(even, even.start()).size(), 4);
  const Rules renju = rules_with("opening=pro,rule=renju");
  EXPECT_EQ(check_move(renju, after(renju, "h8"), "pass"), "no_pass_yet");
}

TEST(GomokuOpenings, InSwap2WhiteMovesNextInEveryBranch) {
  const Rules rules = rules_with("opening=swap2");
  const auto actors_of = [&](std::string_view moves) {
    std::string actors;
    State state = rules.start();
    for (const std::string_view move : split(moves, " ")) {
      actors += std::to_string(to_move(rules, state));
      state = after(rules, state, move);
    }
    EXPECT_EQ(state.grid.at(move_named(rules, "a1").point), white) << moves;
    return actors;
  };
  EXPECT_EQ(actors_of("h8 h9 i8 white a1 a2"), "000110");
  EXPECT_EQ(actors_of("h8 h9 i8 black a1 a2"), "000101");
  EXPECT_EQ(actors_of("h8 h9 i8 add j8 k9 white a1 a2"), "000111001");
  EXPECT_EQ(actors_of("h8 h9 i8 add j8 k9 black a1 a2"), "000111010");
}

TEST(GomokuOpenings, Swap2RefusesWhatIsOutOfItsOrder) {
  const Rules rules = rules_with("opening=swap2");
  EXPECT_EQ(check_move(rules, after(rules, "h8 h9"), "black"), "nothing_to_choose");
  EXPECT_EQ(check_move(rules, after(rules, "h8 h9 i8"), "a1"), "choose_a_colour");
  EXPECT_EQ(check_move(rules, after(rules, "h8 h9 i8 add j8 k9"), "add"), "choose_a_colour");
  EXPECT_EQ(check_move(rules, after(rules, "h8 h9 i8 white"), "add"), "nothing_to_choose");
}

TEST(GomokuOpenings, AfterASwapTheWinGoesToWhoeverHoldsTheColour) {
  const Rules rules = rules_with("opening=swap2");
  const State won = after(rules, "a1 a2 b1 black b2 c1 c2 d1 d2 e1");
  EXPECT_THAT(rules.result(won).ranks, ElementsAre(2, 1, 0, 0, 0, 0));
  EXPECT_THAT(rules.view(won).colours, ElementsAre(white, black));
}

TEST(GomokuView, NumbersTheStonesAndGivesTheWinningLine) {
  const Rules rules = under("renju");
  const View view = rules.view(after(rules, "a1 a2 b1 pass c1 c2 d1 d2 e1"));
  EXPECT_EQ(view.last, "e1");
  EXPECT_EQ(view.stones[2].square, "c1");
  EXPECT_EQ(view.stones[2].number, 5);
  EXPECT_THAT(view.lines, ElementsAre(ElementsAre("a1", "b1", "c1", "d1", "e1")));
}

TEST(GomokuPositions, ABadOneNamesItsCause) {
  const Rules rules = rules_with("size=9");
  const auto cause = [&](std::string_view text) { return code_of(rules.parse_position(text)); };
  EXPECT_EQ(cause("9/9/9/9/4BW3/9/9/9/........."), "ok");
  EXPECT_EQ(cause("9/9/9/9/4bw3/9/9/9"), "position_size");
  EXPECT_EQ(cause("9/9/9/9/4bw4/9/9/9/9"), "position_size");
  EXPECT_EQ(cause("9/9/9/9/4bx3/9/9/9/9"), "position_form");
  EXPECT_EQ(cause("9/9/9/9/4bb3/9/9/9/9"), "position_counts");
  EXPECT_EQ(cause("9/9/9/9/4bw3/9/9/9/9 b choose"), "position_word");
  EXPECT_EQ(cause("9/9/9/9/bbbbb4/9/9/9/9 b"), "position_played_on");
}

}  // namespace
}  // namespace ply::gomoku
