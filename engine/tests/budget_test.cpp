#include "engine/search/budget.hpp"

#include <gtest/gtest.h>

namespace ply {
namespace {

std::int64_t spend_everything(Budget& budget) {
  std::int64_t nodes = 0;
  while (budget.spend()) ++nodes;
  return nodes;
}

TEST(Budget, APartCountsAgainstTheWholeButDoesNotExhaustIt) {
  Budget budget(100);
  EXPECT_EQ(budget.with_part(30, spend_everything), 30);
  EXPECT_FALSE(budget.exhausted());
  EXPECT_EQ(budget.left(), 70);
  EXPECT_EQ(budget.with_part(500, spend_everything), 70);
  EXPECT_FALSE(budget.spend());
}

TEST(Budget, TimeThatRunsOutInAPartExhaustsTheWhole) {
  const Clock ticking = [] {
    static double now = 0;
    return ++now;
  };
  Budget budget(Budget::unlimited, ticking, 3);
  EXPECT_LT(budget.with_part(1'000'000, spend_everything), 10'000);
  EXPECT_TRUE(budget.exhausted());
}

}  // namespace
}  // namespace ply
