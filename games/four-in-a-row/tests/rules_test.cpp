#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

#include "engine/match/any_match.hpp"
#include "engine/search/perft.hpp"
#include "games/four-in-a-row/tests/playing.hpp"
#include "games/registry.hpp"

namespace ply::four_in_a_row {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

constexpr std::string_view drawn_game = "547125662261271266215743771576315353334444";
constexpr std::string_view won_by_the_last_disc = "567555452343641722571334167142211647237366";

AnyMatch new_match() {
  return must(AnyMatch::open(registered_games(), {.game = "four-in-a-row"}));
}

TEST(FourInARowRules, PerftHasTheKnownCounts) {
  const auto rules = make_rules<Rules>();
  int depth = 0;
  for (const std::uint64_t leaves : {7, 49, 343, 2'401, 16'807, 117'649, 823'536}) {
    EXPECT_EQ(perft(rules, rules.start(), ++depth), leaves);
  }
}

TEST(SlowFourInARowRules, DeepPerftHasTheKnownCounts) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(perft(rules, rules.start(), 8), 5'673'234);
  EXPECT_EQ(perft(rules, rules.start(), 9), 39'394'572);
}

TEST(FourInARowRules, DiscFallsToTheLowestEmptySquare) {
  const auto rules = make_rules<Rules>();
  std::vector<Event> events;
  const State state = after(rules, "445", Events(events));
  EXPECT_EQ(rules.position_text(state), "......./......./......./......./...y.../...rr.. y");
  ASSERT_EQ(events.size(), 3);
  const auto [seat, column, row] = std::get<Dropped>(events[1]);
  EXPECT_EQ(std::tuple(seat, column, row), std::tuple(1, 4, 2));

  const View view = rules.view(state);
  EXPECT_EQ(view.last, "e1");
  std::vector<std::string> next;
  for (const Cell& cell : view.cells) {
    if (cell.is_next) next.push_back(cell.square);
  }
  EXPECT_THAT(next, UnorderedElementsAre("a1", "b1", "c1", "d3", "e2", "f1", "g1"));
}

TEST(FourInARowRules, FourWinInEveryDirection) {
  const auto rules = make_rules<Rules>();
  const auto lines = [&](std::string_view moves) { return rules.view(after(rules, moves)).lines; };
  EXPECT_THAT(lines("1122334"), ElementsAre(ElementsAre("a1", "b1", "c1", "d1")));
  EXPECT_THAT(lines("7171717"), ElementsAre(ElementsAre("g1", "g2", "g3", "g4")));
  EXPECT_THAT(lines("12233434474"), ElementsAre(ElementsAre("a1", "b2", "c3", "d4")));
  EXPECT_THAT(lines("76655454414"), ElementsAre(ElementsAre("d4", "e3", "f2", "g1")));
  EXPECT_THAT(lines("112244553"), ElementsAre(ElementsAre("a1", "b1", "c1", "d1", "e1")));
  EXPECT_EQ(rules.result(after(rules, "1122334")), (Result{{1, 2}, "line"}));
  EXPECT_EQ(rules.result(after(rules, "71212121")), (Result{{2, 1}, "line"}));
}

TEST(FourInARowRules, LineDoesNotRunOnIntoTheNextColumn) {
  const Rules rules = board_of_size(9, 7);
  // Red has the top two squares of column 1 and the bottom two of column 2.
  const State state = after(rules, "21211191181");
  ASSERT_EQ(state.discs[0].in_column(0) >> 5U, 0b11);
  ASSERT_EQ(state.discs[0].in_column(1), 0b11);
  EXPECT_EQ(state.winner, std::nullopt);
}

TEST(FourInARowRules, OneDiscCanCompleteTwoLines) {
  const auto rules = make_rules<Rules>();
  std::vector<Event> events;
  const State state = after(rules, "255414346775551614", Events(events));
  EXPECT_EQ(rules.view(state).lines.size(), 2);
  const auto is_line = [](const Event& event) {
    return std::holds_alternative<LineCompleted>(event);
  };
  EXPECT_EQ(std::ranges::count_if(events, is_line), 2);
}

TEST(FourInARowRules, FullBoardIsADrawUnlessTheLastDiscMakesALine) {
  const auto rules = make_rules<Rules>();
  ASSERT_EQ(drawn_game.size(), 42);
  ASSERT_EQ(won_by_the_last_disc.size(), 42);
  EXPECT_TRUE(rules.turn(after(rules, drawn_game)).is_over());
  EXPECT_EQ(rules.result(after(rules, drawn_game)), (Result{{1, 1}, "board_full"}));
  EXPECT_EQ(rules.result(after(rules, won_by_the_last_disc)), (Result{{2, 1}, "line"}));
}

TEST(FourInARowRules, EitherSeatMayStart) {
  const auto rules = make_rules<Rules>("first=1");
  EXPECT_EQ(rules.turn(rules.start()), Turn::of(1));
  EXPECT_EQ(after(rules, "1122334").winner, 1);
}

TEST(FourInARowNotation, MovesMayBeRunTogether) {
  AnyMatch together = new_match();
  AnyMatch apart = new_match();
  must(together.play_all(" 445,3\r\nresign"));
  must(apart.play_all("4 4 5 3 resign"));
  EXPECT_EQ(together.record(), apart.record());
  EXPECT_EQ(together.entries().size(), 5);
}

TEST(FourInARowNotation, BadMoveIsRefusedWithItsNumber) {
  const auto expect_refusal = [](std::string_view moves, std::string_view code, int number) {
    AnyMatch match = new_match();
    const auto played = match.play_all(moves);
    ASSERT_EQ(code_of(played), code) << moves;
    EXPECT_EQ(played.error().place.details.front(), Detail("number", number)) << moves;
    EXPECT_TRUE(match.entries().empty());
  };
  expect_refusal("4444444", "column_full", 7);
  expect_refusal("11223345", "game_over", 8);
  expect_refusal("44 58", "no_such_column", 4);
  expect_refusal("404", "no_such_column", 2);
  expect_refusal("44 d1", "no_such_column", 3);
  EXPECT_EQ(code_of(new_match().play("44")), "no_such_column");
}

TEST(FourInARowNotation, ImpossiblePositionsAreRefused) {
  const Rules rules = board_of_size(4, 4);
  const auto code = [&](std::string_view text) { return code_of(rules.parse_position(text)); };
  EXPECT_EQ(code(" ..../..../.Y../.RR.  Y "), "ok");
  EXPECT_EQ(code("..../..../.y../.rr."), "ok");
  EXPECT_EQ(code("..../..../.x../.rr. y"), "position_form");
  EXPECT_EQ(code("..../..../.y../.rr. x"), "position_form");
  EXPECT_EQ(code("..../.y../.rr. y"), "position_size");
  EXPECT_EQ(code("..../..../.y../.rr.. y"), "position_size");
  EXPECT_EQ(code("..../..../y.../.rr. y"), "position_gap");
  EXPECT_EQ(code("..../..../..../.rr. y"), "position_counts");
  EXPECT_EQ(code("..../..../.y../.rr. r"), "position_counts");
  EXPECT_EQ(code("..../y.../yyy./rrrr r"), "position_played_on");
}

TEST(FourInARowNotation, DiagramNumbersTheColumns) {
  const Rules rules = board_of_size(5, 4);
  EXPECT_EQ(rules.diagram(after(rules, "335")),
            " . . . . .\n . . . . .\n . . Y . .\n . . R . R\n 1 2 3 4 5\n");
}

}  // namespace
}  // namespace ply::four_in_a_row
