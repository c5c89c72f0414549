#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/search/perft.hpp"
#include "games/tictactoe/tests/playing.hpp"

namespace ply::tictactoe {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;
using ::testing::UnorderedElementsAre;

struct TreeCounts {
  int nodes = 0;
  std::array<int, 2> wins{};
  int draws = 0;
  std::map<int, int> games_by_length;
  std::set<std::string> positions;
};

void count_tree(const Rules& rules, const State& state, TreeCounts& counts) {
  ++counts.nodes;
  counts.positions.insert(rules.position_text(state));
  if (rules.turn(state).is_over()) {
    ++counts.games_by_length[state.taken().size()];
    ++(state.winner ? counts.wins[*state.winner] : counts.draws);
  }
  for (const Move move : legal_moves(rules, state)) {
    count_tree(rules, after(rules, state, move), counts);
  }
}

/// The alphabetically first of the eight rotations and reflections of a 3×3 position.
std::string canonical_form(std::string position) {
  std::erase(position, '/');
  std::string cells = position.substr(0, 9);
  std::string least = cells;
  for (int step = 0; step < 8; ++step) {
    // Alternating a left-right and a diagonal reflection passes through all eight.
    std::string next = cells;
    for (int cell = 0; cell < 9; ++cell) {
      const int row = cell / 3;
      const int column = cell % 3;
      next[cell] = step % 2 == 0 ? cells[row * 3 + 2 - column] : cells[column * 3 + row];
    }
    cells = next;
    least = std::min(least, cells);
  }
  return least;
}

TEST(TicTacToeRules, GameTreeHasTheKnownCounts) {
  const auto rules = make_rules<Rules>();
  TreeCounts counts;
  count_tree(rules, rules.start(), counts);
  EXPECT_EQ(counts.nodes, 549'946);
  EXPECT_THAT(counts.wins, ElementsAre(131'184, 77'904));
  EXPECT_EQ(counts.draws, 46'080);
  EXPECT_THAT(counts.games_by_length, ElementsAre(Pair(5, 1'440), Pair(6, 5'328), Pair(7, 47'952),
                                                  Pair(8, 72'576), Pair(9, 127'872)));
  EXPECT_EQ(counts.positions.size(), 5'478);

  std::set<std::string> distinct;
  for (const std::string& position : counts.positions) {
    distinct.insert(canonical_form(position));
    EXPECT_EQ(rules.position_text(must(rules.parse_position(position))), position);
  }
  EXPECT_EQ(distinct.size(), 765);
}

TEST(TicTacToeRules, PerftStopsAtFinishedGames) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(perft(rules, rules.start(), 5), 15'120);
  EXPECT_EQ(perft(rules, rules.start(), 6), 54'720);
  EXPECT_EQ(perft(rules, rules.start(), 10), 0);
}

TEST(TicTacToeRules, LineOnTheNinthMoveWinsAndBothLinesAreShown) {
  const auto rules = make_rules<Rules>();
  std::vector<Event> events;
  const State state = after(rules, "a1 b1 c1 a2 a3 c2 c3 b3 b2", Events<Event>(events));
  EXPECT_EQ(rules.result(state), (Result{{1, 2}, "line"}));
  EXPECT_THAT(rules.view(state).lines,
              UnorderedElementsAre(ElementsAre("a1", "b2", "c3"), ElementsAre("c1", "b2", "a3")));
  const auto is_line = [](const Event& event) {
    return std::holds_alternative<LineCompleted>(event);
  };
  EXPECT_EQ(std::ranges::count_if(events, is_line), 2);
}

TEST(TicTacToeRules, FullBoardWithoutALineIsADraw) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(rules.result(after(rules, "b2 a1 a2 c2 b1 b3 a3 c1 c3")),
            (Result{{1, 1}, "board_full"}));
}

TEST(TicTacToeRules, RunLongerThanTheLineIsShownWhole) {
  const Rules rules = board(5, 3, 3);
  EXPECT_THAT(rules.view(after(rules, "a1 a3 b1 b3 d1 d3 e1 e3 c1")).lines,
              ElementsAre(ElementsAre("a1", "b1", "c1", "d1", "e1")));
}

TEST(TicTacToeRules, LinesDoNotWrapRoundTheEdge) {
  const Rules rules = board(4, 4, 3);
  EXPECT_FALSE(rules.turn(after(rules, "c1 a4 d1 c4 a2")).is_over());
}

TEST(TicTacToeRules, LargestBoardHasItsFarCorner) {
  const Rules rules = board(10, 10, 3);
  const State state = after(rules, "j10 a1 i9 b1 H8");
  EXPECT_THAT(rules.view(state).lines, ElementsAre(ElementsAre("h8", "i9", "j10")));
}

TEST(TicTacToeRules, EitherMarkCanStart) {
  const auto rules = make_rules<Rules>("first=1");
  EXPECT_EQ(rules.turn(rules.start()), Turn::of(1));
  EXPECT_EQ(rules.position_text(after(rules, "a1")), ".../.../o.. x");
}

TEST(TicTacToeRules, ResigningLoses) {
  const auto rules = make_rules<Rules>();
  State state = after(rules, "b2");
  Events<Event> events;
  rules.forfeit(state, 0, Cause::resigned, events);
  EXPECT_EQ(rules.result(state), (Result{{2, 1}, "resigned"}));
}

TEST(TicTacToeRules, RefusalsNameTheirCause) {
  const auto rules = make_rules<Rules>();
  const State state = after(rules, "b2");
  EXPECT_EQ(code_of(rules.check(state, 1, must(rules.parse_move(state, 1, "b2")))), "square_taken");
  for (const char* text : {"", "b", "d1", "a4", "a0", "a-1", "2b", "b2x", "a-2147483648"}) {
    EXPECT_EQ(code_of(rules.parse_move(state, 1, text)), "no_such_square") << text;
  }
  EXPECT_EQ(code_of(testing::try_rules<Rules>("line=4")), "line_too_long");
  EXPECT_EQ(code_of(testing::try_rules<Rules>("width=4,line=4")), "ok");
}

TEST(TicTacToeRules, ImpossiblePositionsAreRefused) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(code_of(rules.parse_position("x../... o")), "position_size");
  EXPECT_EQ(code_of(rules.parse_position("x.../.../... o")), "position_size");
  EXPECT_EQ(code_of(rules.parse_position("q../.../... o")), "position_form");
  EXPECT_EQ(code_of(rules.parse_position("x../.../... q")), "position_form");
  EXPECT_EQ(code_of(rules.parse_position("xx./.../... o")), "position_counts");
  EXPECT_EQ(code_of(rules.parse_position("x../.../... x")), "position_counts");
  EXPECT_EQ(code_of(rules.parse_position("xxx/oo./o.. x")), "position_played_on");
  EXPECT_EQ(must(rules.parse_position("X../.../...")).to_move, 1);
}

}  // namespace
}  // namespace ply::tictactoe
