#include <gmock/gmock.h>

#include <iostream>
#include <set>

#include "games/four-in-a-row/tests/playing.hpp"

namespace ply::four_in_a_row {
namespace {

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

/// The percentage that `level` scores against `rival`. Each opening of four random plies is played
/// from both sides.
template <class Rival>
double score_against(int level, const Rival& rival, int games) {
  const auto rules = make_rules<Rules>();
  Random random(level);
  State opening;
  double points = 0;
  for (int game = 0; game < games; ++game) {
    const Seat seat = game % 2;
    if (seat == 0) opening = random_position(rules, 38, random);
    State state = opening;
    while (!rules.turn(state).is_over()) {
      state = after(rules, state,
                    state.to_move == seat ? bot_move(rules, state, level, random)
                                          : rival(rules, state, random));
    }
    if (state.winner == seat) points += 1;
    if (!state.winner) points += 0.5;
  }
  return 100 * points / games;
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
  for (const Rules& rules : {frame(7, 6), frame(9, 7)}) {
    for (int level = 1; level <= top_level; ++level) {
      EXPECT_EQ(columns_chosen(rules, "171717", level, 10), std::set{1}) << level;
    }
  }
}

TEST(FourInARowBot, OnlyTheBeginnerOverlooksABlock) {
  const Rules rules = frame(5, 4);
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
  const double score = score_against(1, careful_childs_move, 1'000);
  std::cout << "level 1 scores " << score << "%\n";
  EXPECT_LT(score, 33);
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

TEST(SlowFourInARowBot, EachLevelScores65To90PercentAgainstTheOneBelow) {
  for (int level = 2; level <= top_level; ++level) {
    const auto below = [&](const Rules& rules, const State& state, Random& random) {
      return bot_move(rules, state, level - 1, random);
    };
    const double score = score_against(level, below, 200);
    std::cout << "level " << level << " scores " << score << "%\n";
    EXPECT_GE(score, 65) << level;
    EXPECT_LE(score, 90) << level;
  }
}

}  // namespace
}  // namespace ply::four_in_a_row
