#include <gmock/gmock.h>

#include "engine/core/json_codec.hpp"
#include "engine/search/perft.hpp"
#include "games/ultimate/tests/playing.hpp"

namespace ply::ultimate {
namespace {

using ::testing::ElementsAre;

const Rules& classic() {
  static const auto rules = make_rules<Rules>();
  return rules;
}

std::vector<std::string> legal_names(const State& state) {
  std::vector<std::string> names;
  for (const Move move : legal_moves(classic(), state)) names.push_back(name_of(move));
  return names;
}

Expected<void> check_square(const State& state, std::string_view square) {
  return classic().check(state, state.to_move, move_at(must(full_board.parse(square))));
}

/// Each event of a move as its type, its seat and any squares that it spans.
std::vector<std::string> events_of(const State& state, std::string_view move) {
  std::vector<Event> events;
  after(classic(), state, move, Events<Event>(events));
  const auto describe = [](const auto& event) {
    std::string text =
        std::string(to_json(event.type).as_string()) + ' ' + std::to_string(event.seat);
    if constexpr (requires { event.from; }) text += ' ' + event.from + ' ' + event.to;
    return text;
  };
  std::vector<std::string> texts;
  texts.reserve(events.size());
  for (const Event& event : events) texts.push_back(std::visit(describe, event));
  return texts;
}

TEST(UltimateRules, PerftToDepthFive) {
  int depth = 0;
  for (const std::uint64_t leaves : {81, 720, 6'336, 55'080, 473'256}) {
    EXPECT_EQ(perft(classic(), classic().start(), ++depth), leaves);
  }
}

TEST(SlowUltimateRules, PerftToDepthEight) {
  int depth = 5;
  for (const std::uint64_t leaves : {4'020'960, 33'782'544, 281'067'408}) {
    EXPECT_EQ(perft(classic(), classic().start(), ++depth), leaves);
  }
}

TEST(UltimateRules, TheOptionFirstNamesTheSeatThatStarts) {
  const auto rules = make_rules<Rules>("first=1");
  EXPECT_EQ(rules.turn(rules.start()), Turn::of(1));
  EXPECT_EQ(classic().turn(classic().start()), Turn::of(0));
}

TEST(UltimateRules, TheCellPlayedNamesTheOpponentsBoard) {
  EXPECT_THAT(legal_names(after(classic(), State{}, "f6")),
              ElementsAre("g7", "h7", "i7", "g8", "h8", "i8", "g9", "h9", "i9"));
  EXPECT_THAT(events_of(State{}, "f6"), ElementsAre("marked 0", "sent 1 g7 i9"));
}

TEST(UltimateRules, ALineWinsASmallBoardAndClosesIt) {
  const State before = position_with(".........", "a1 b1");
  EXPECT_THAT(events_of(before, "c1"),
              ElementsAre("marked 0", "board_won 0 a1 c3", "sent 1 g1 i3"));
  EXPECT_EQ(after(classic(), before, "c1").open, all_but(only(0)));
}

TEST(UltimateRules, BeingSentToAWonOrFullBoardFreesTheChoice) {
  for (const char* boards : {"....x....", "....o....", "....#...."}) {
    EXPECT_EQ(legal_names(after(classic(), position_with(boards), "b2")).size(), 8 * 9 - 1);
    EXPECT_THAT(events_of(position_with(boards), "b2"), ElementsAre("marked 0", "freed 1"));
  }
}

TEST(UltimateRules, BeingSentToTheBoardThatTheMoveClosedFreesTheChoice) {
  const State state = after(classic(), position_with(".........", "d4 f6"), "e5");
  EXPECT_EQ(state.playable, all_but(only(4)));
}

TEST(UltimateRules, AFullBoardCountsForNobody) {
  const State before = position_with(".......xx", "a1 c1 a2 b3", "b1 b2 c2 a3");
  EXPECT_THAT(events_of(before, "c3"),
              ElementsAre("marked 0", "board_drawn 0 a1 c3", "sent 1 g7 i9"));
  EXPECT_EQ(after(classic(), before, "c3").won, before.won);
}

TEST(UltimateRules, ALineMadeByTheNinthMarkWinsTheBoard) {
  const State before = position_with(".........", "a1 b2 c1 a2", "b1 c2 a3 b3");
  EXPECT_EQ(after(classic(), before, "c3").won[0], only(0));
}

TEST(UltimateRules, ThreeBoardsInALineWinAndOneMoveCanMakeTwoLines) {
  const State before = position_with("x..x...xx", "a1 b1");
  EXPECT_THAT(events_of(before, "c1"),
              ElementsAre("marked 0", "board_won 0 a1 c3", "line_completed 0 b2 h2",
                          "line_completed 0 b2 b8"));
  const State state = after(classic(), before, "c1");
  EXPECT_TRUE(classic().turn(state).is_over());
  EXPECT_EQ(classic().result(state), (Result{{1, 2}, "line"}));
  EXPECT_THAT(classic().view(state).lines, ElementsAre(ElementsAre(6, 7, 8), ElementsAre(0, 3, 6)));
}

TEST(UltimateRules, NoOpenBoardIsADrawEvenWithEmptyCells) {
  const State state = after(classic(), position_with("oxoxoo.#x", "a1 b1"), "c1");
  EXPECT_TRUE(classic().turn(state).is_over());
  EXPECT_EQ(classic().result(state), (Result{{1, 1}, "no_board_open"}));
}

TEST(UltimateRules, TheTiebreakGoesToMostBoardsButNeverOutranksALine) {
  const auto rules = make_rules<Rules>("tiebreak=true");
  const auto result = [&](std::string_view boards) {
    return rules.result(after(rules, position_with(boards, "a1 b1"), "c1"));
  };
  EXPECT_EQ(result("ox#xoo.#x"), (Result{{1, 2}, "most_boards"}));
  EXPECT_EQ(result("oxo#oo.#x"), (Result{{2, 1}, "most_boards"}));
  EXPECT_EQ(result("oxoxoo.#x"), (Result{{1, 1}, "equal_boards"}));
  EXPECT_EQ(result("oo#oo#.xx"), (Result{{1, 2}, "line"}));
}

TEST(UltimateRules, EitherSeatCanResignOnEitherTurn) {
  for (const Seat seat : {0, 1}) {
    State state;
    Events<Event> no_events;
    classic().forfeit(state, seat, Cause::resigned, no_events);
    EXPECT_TRUE(classic().turn(state).is_over());
    EXPECT_EQ(classic().result(state), (Result{{2 - seat, 1 + seat}, "resigned"}));
  }
}

TEST(UltimateRules, RefusalsSayWhy) {
  const State state = after(classic(), position_with("x........"), "e5");
  EXPECT_EQ(check_square(state, "e5").error(), (Error{"square_taken", {{"square", "e5"}}}));
  EXPECT_EQ(check_square(state, "a9").error(),
            (Error{"board_won", {{"square", "a9"}, {"from", "a7"}, {"to", "c9"}}}));
  EXPECT_EQ(check_square(state, "a1").error(),
            (Error{"wrong_board", {{"square", "a1"}, {"from", "d4"}, {"to", "f6"}}}));
}

TEST(UltimateNotation, SquaresRunFromA1ToI9InEitherCase) {
  EXPECT_EQ(must(classic().parse_move({}, 0, "a1")), (Move{0, 0}));
  EXPECT_EQ(must(classic().parse_move({}, 0, "D3")), (Move{1, 6}));
  EXPECT_EQ(must(classic().parse_move({}, 0, "i9")), (Move{8, 8}));
  for (const char* text : {"", "a", "a0", "a10", "j1", "11", "a1x"}) {
    EXPECT_EQ(code_of(classic().parse_move({}, 0, text)), "no_such_square") << text;
  }
}

/// A position with the two bottom rows given.
std::string with_rows(std::string_view ending) {
  std::string text;
  for (int row = 0; row < 7; ++row) text += "........./";
  return text.append(ending);
}

TEST(UltimateNotation, APositionNamesTheBoardToPlayIn) {
  const auto read = [](std::string_view ending) {
    return classic().position_text(must(classic().parse_position(with_rows(ending))));
  };
  EXPECT_EQ(classic().position_text(after(classic(), State{}, "c1")),
            with_rows("........./..x...... o h2"));
  EXPECT_EQ(read("........./..X......  O  G1 "), with_rows("........./..x...... o h2"));
  EXPECT_EQ(read("........./..x......"), with_rows("........./..x...... o -"));
  EXPECT_EQ(read("oo......./xxx...... o b2"), with_rows("oo......./xxx...... o -"));
}

TEST(UltimateNotation, ImpossiblePositionsAreRefused) {
  const auto code = [](std::string_view ending) {
    return code_of(classic().parse_position(with_rows(ending)));
  };
  EXPECT_EQ(code("........."), "position_size");
  EXPECT_EQ(code("........./..z......"), "position_form");
  EXPECT_EQ(code("........./......... x - x"), "position_form");
  EXPECT_EQ(code("........./......... x z9"), "no_such_square");
  EXPECT_EQ(code("........./xx......."), "position_counts");
  EXPECT_EQ(code("ooo....../xxx......"), "position_won_twice");
  EXPECT_EQ(code_of(classic().parse_position(classic().position_text(
                position_with("......xxx", "", "a9 b9 d9 e9 g9 h9 a6 b6 d6")))),
            "position_played_on");
}

TEST(UltimateNotation, TheViewSaysWhereEachLegalMoveSends) {
  const View view = classic().view(after(classic(), position_with("xo#......"), "e5"));
  const auto cell = [&](std::string_view square) {
    return *std::ranges::find(view.cells, square, &Cell::square);
  };
  EXPECT_EQ(view.cells.front().square, "a9");
  EXPECT_THAT(cell("f4").sends_to, ElementsAre(8));
  EXPECT_THAT(cell("d6").sends_to, ElementsAre(3, 4, 5, 6, 7, 8));
  EXPECT_THAT(cell("a1").sends_to, ElementsAre());
  EXPECT_EQ(cell("a1").board, 6);
  EXPECT_EQ(view.boards[1].seat, 1);
  EXPECT_FALSE(view.boards[2].is_open || view.boards[2].seat);
  EXPECT_TRUE(view.boards[4].is_playable);
  EXPECT_FALSE(view.boards[5].is_playable);
}

TEST(UltimateNotation, TheDiagramShowsLegalSquaresAndTheLargeBoard) {
  EXPECT_EQ(classic().diagram(after(classic(), position_with("o.#......"), "e5")),
            " 9  . . . | . . . | O X X\n"
            " 8  . . . | . . . | X O O     O . #\n"
            " 7  O O O | . . . | X O X\n"
            "    ------+-------+------\n"
            " 6  . . . | * * * | . . .\n"
            " 5  . . . | * X * | . . .     . . .\n"
            " 4  . . . | * * * | . . .\n"
            "    ------+-------+------\n"
            " 3  . . . | . . . | . . .\n"
            " 2  . . . | . . . | . . .     . . .\n"
            " 1  . . . | . . . | . . .\n"
            "    a b c   d e f   g h i\n");
}

}  // namespace
}  // namespace ply::ultimate
