#include <gmock/gmock.h>

#include "engine/search/perft.hpp"
#include "engine/tests/minimax.hpp"
#include "engine/tests/race.hpp"
#include "tests/support/property.hpp"

namespace ply::testing {
namespace {

void check_against_minimax(const Coins& rules, int depth, std::size_t table_entries) {
  const coins::Evaluator evaluator;
  Budget budget;
  const auto found =
      AlphaBeta(rules, evaluator, budget, table_entries).best_moves(rules.start(), depth);
  RC_ASSERT(found.score == minimax(rules, rules.start(), depth, 0));
  for (const auto move : {Coins::Move::left, Coins::Move::right}) {
    const Score value = minimax(rules, after_taking(rules, rules.start(), move), depth - 1, 1);
    RC_ASSERT(std::ranges::count(found.best, move) == (value == found.score ? 1 : 0));
  }
}

TEST(AlphaBeta, FindsTheScoreAndEveryBestMoveOfMinimaxAtAnyDepth) {
  check_property(1'000, [] {
    const Coins rules = any_row();
    check_against_minimax(rules, any_between(1, 14), 1'024);
  });
}

TEST(AlphaBeta, IsCorrectWithATableOfTwoEntries) {
  check_property(300, [] { check_against_minimax(any_row(), 14, 2); });
}

TEST(AlphaBeta, SolveIsFinalAndExact) {
  check_property(300, [] {
    const Coins rules = any_row();
    const coins::Evaluator evaluator;
    Budget budget;
    const auto found = AlphaBeta(rules, evaluator, budget).solve(rules.start());
    RC_ASSERT(found.is_final);
    RC_ASSERT(found.score == minimax(rules, rules.start(), 14, 0));
  });
}

TEST(AlphaBeta, OutOfBudgetGivesTheLastDepthThatItFinished) {
  const Coins rules({2, 4, 1, 6, 2, 2, 3, 4, 6, 2, 5, 4, 2, 2, 6, 4});
  const coins::Evaluator evaluator;
  for (int nodes = 0; nodes < 100; ++nodes) {
    Budget budget(nodes);
    const auto found = AlphaBeta(rules, evaluator, budget).best_moves(rules.start());
    EXPECT_EQ(budget.used(), nodes);
    EXPECT_FALSE(found.is_final);
    EXPECT_FALSE(found.best.empty());
    EXPECT_EQ(found.score, minimax(rules, rules.start(), found.depth, 0));
  }
}

TEST(Perft, CountsEachOutcomeOnceAndOnlySeatsThatMustAct) {
  const AnyMatch match = race::after("");
  EXPECT_EQ(match.position().perft(1), 2);
  EXPECT_EQ(match.position().perft(2), 3 + 2);
  EXPECT_EQ(match.position().perft(3), 3 * 2 + 5);
}

/// A clock on which each reading takes a second.
double slow_clock() {
  static double now = 0;
  return now += 1'000;
}

TEST(Budget, AllowsExactlyItsNodes) {
  Budget budget(2);
  EXPECT_TRUE(budget.spend());
  EXPECT_TRUE(budget.spend());
  EXPECT_FALSE(budget.exhausted());
  EXPECT_FALSE(budget.spend());
  EXPECT_TRUE(budget.exhausted());
  EXPECT_EQ(budget.used(), 2);
}

TEST(Budget, LevelsSpendTheirNodesUnlessTheTimeLimitStopsThem) {
  const AnyMatch match = race::after("");
  EXPECT_EQ(must(match.best(0, {.level = 1})).nodes, 10);
  EXPECT_EQ(must(match.best(0, {})).nodes, 5'000);
  EXPECT_EQ(must(match.best(0, {.clock = slow_clock})).nodes, 2 * 512);
}

TEST(Budget, OnlyTheTopLevelSearchesPastItsNodesWhenGivenTime) {
  const AnyMatch match = race::after("");
  EXPECT_EQ(must(match.best(0, {2, 0, slow_clock, 20'000})).nodes, 20 * 512);
  EXPECT_EQ(must(match.best(0, {1, 0, slow_clock, 20'000})).nodes, 10);
}

TEST(Budget, BotIsAskedOnlyForASeatThatMustAct) {
  EXPECT_EQ(code_of(race::after("").best(1, {})), "not_your_turn");
  EXPECT_EQ(code_of(race::after("").best(0, {.level = 0})), "no_such_level");
  EXPECT_EQ(code_of(race::after("roll").best(0, {})), "chances_turn");
  EXPECT_EQ(code_of(race::after("resign").best(0, {})), "game_over");
}

}  // namespace
}  // namespace ply::testing
