#include <gmock/gmock.h>

#include <map>
#include <set>

#include "games/four-in-a-row/tests/playing.hpp"
#include "tests/support/bot_match.hpp"

namespace ply::four_in_a_row {
namespace {

using testing::bot_strategy;
using testing::lies_within;
using testing::play_match;

constexpr int top_level = 6;

/// Wins if it can and blocks if it must, and otherwise plays at random.
Move careful_childs_move(const Rules& rules, const State& state, Random& random) {
  const auto moves = legal_moves(rules, state);
  for (const Seat seat : {state.to_move, opponent(state.to_move)}) {
    for (const Move move : moves) {
      if (state.discs[seat].has_line_through(state.landing(move.column))) return move;
    }
  }
  return random.pick(moves);
}

std::set<int> columns_chosen(const Rules& rules, std::string_view moves, int level, int tries) {
  Random random(1);
  std::set<int> columns;
  for (int attempt = 0; attempt < tries; ++attempt) {
    columns.insert(bot_move(rules, after(rules, moves), level, random).column + 1);
  }
  return columns;
}

TEST(FourInARowBot, EveryLevelTakesAWinBeforeABlock) {
  for (const Rules& rules : {board_of_size(7, 6), board_of_size(9, 7)}) {
    for (int level = 1; level <= top_level; ++level) {
      EXPECT_EQ(columns_chosen(rules, "171717", level, 10), std::set{1}) << level;
    }
  }
}

TEST(FourInARowBot, OnlyTheBeginnerOverlooksABlock) {
  const Rules rules = board_of_size(5, 4);
  EXPECT_GT(columns_chosen(rules, "15151", 1, 20).size(), 1);
  for (int level = 2; level <= top_level; ++level) {
    EXPECT_EQ(columns_chosen(rules, "15151", level, 5), std::set{1}) << level;
  }
}

TEST(FourInARowBot, OpeningsVaryWithTheSeed) {
  const auto rules = make_rules<Rules>();
  for (int level = 1; level < top_level; ++level) {
    std::set<std::string> openings;
    for (int seed = 0; seed < 10; ++seed) {
      Random random(seed);
      State state = rules.start();
      for (int ply = 0; ply < 6; ++ply) {
        state = after(rules, state, bot_move(rules, state, level, random));
      }
      openings.insert(rules.position_text(state));
    }
    EXPECT_GT(openings.size(), 2) << level;
  }
}

TEST(FourInARowBot, BeginnerLosesToACarefulChild) {
  const auto rules = make_rules<Rules>();
  const auto child = [&](const State& state, Seat /*seat*/, Random& random) {
    return careful_childs_move(rules, state, random);
  };
  const auto results = play_match<Rules>(rules, bot_strategy<Bot>(rules, 1), child,
                                         {.games = 1'000, .random_plies = 4});
  EXPECT_THAT(results.score(), lies_within(20, 35));
}

TEST(FourInARowBot, TopLevelKeepsTheExactScoreOnceItCanSolve) {
  const auto rules = make_rules<Rules>();
  Random random(2);
  for (int game = 0; game < 6; ++game) {
    State state = rules.start();
    while (!rules.turn(state).is_over()) {
      const bool is_checked = empty_squares(rules, state) <= 22;
      const State next =
          after(rules, state, bot_move(rules, state, is_checked ? top_level : 3, random));
      if (is_checked && !rules.turn(next).is_over()) {
        EXPECT_EQ(-solved(rules, next), solved(rules, state)) << rules.position_text(state);
      }
      state = next;
    }
  }
}

TEST(SlowFourInARowBot, EachLevelBeatsTheOneBelowButNotAlways) {
  const std::map<int, double> least_scores{{2, 70}, {3, 70}, {4, 70}, {5, 58}, {6, 60}};
  const auto rules = make_rules<Rules>();
  for (int level = 2; level <= top_level; ++level) {
    const auto results =
        play_match(rules, bot_strategy<Bot>(rules, level), bot_strategy<Bot>(rules, level - 1),
                   {.games = 200, .random_plies = 4});
    EXPECT_THAT(results.score(), lies_within(least_scores.at(level), 98)) << level;
  }
}

}  // namespace
}  // namespace ply::four_in_a_row
