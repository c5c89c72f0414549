// Compares the review's grades with searches that take far longer.

#include <iostream>

#include "engine/coach/reviewer.hpp"
#include "tests/coach/hints.hpp"

namespace ply::testing {
namespace {

/// A game between two fallible levels.
AnyMatch fallible_game(std::string_view game, Random& random) {
  AnyMatch match = match_of(game, "");
  const std::array levels{2 + random.below(3), 2 + random.below(3)};
  while (!match.turn().is_over()) play_next_move(match, random, levels[match.turn().must.first()]);
  return match;
}

/// What each move loses by searches of that many nodes, with tables that the review has not used.
std::vector<int> losses_by_search(const AnyMatch& match, std::int64_t nodes) {
  const AnyMatch apart = must(AnyMatch::replay({&match.game(), 1}, match.record()));
  std::vector<int> losses(apart.line().plies());
  std::optional<AnyAssessment> later;
  for (std::size_t plies = losses.size(); plies-- > 0;) {
    const Line line = apart.line().first(plies);
    const Entry& entry = apart.line().steps()[plies].entry;
    Budget budget(nodes);
    const AnyAssessment best = line.position().coach()->search(budget, SearchGoal::result);
    const auto next = position_after(line.position(), entry.actor, entry.move);
    const AnyAssessment played = later ? value_before(*later, *next, entry.actor, entry.move)
                                       : assess_final_move(line.position(), entry.move).value();
    losses[plies] = best.move() == entry.move ? 0 : std::max(best.outlook - played.outlook, 0);
    later = best;
  }
  return losses;
}

class SlowLongSearch : public ::testing::TestWithParam<int> {};

TEST_P(SlowLongSearch, GomokusGradesMostlyAgreeWithEightTimesAHintsNodes) {
  Random random(100 * ::testing::GTEST_FLAG(random_seed) + GetParam());
  int large = 0;
  int found = 0;
  int graded = 0;
  int blameless = 0;
  while (large < 60) {
    const AnyMatch match = fallible_game("gomoku", random);
    const std::vector<Finding> findings = review_line(match.line());
    const auto losses = losses_by_search(match, 8 * match.position().coach()->traits().nodes);
    for (std::size_t plies = 0; plies < losses.size(); ++plies) {
      const bool is_graded = findings[plies].grade >= Grade::mistake;
      large += losses[plies] >= 150 ? 1 : 0;
      found += losses[plies] >= 150 && is_graded ? 1 : 0;
      graded += is_graded ? 1 : 0;
      blameless += losses[plies] < 50 && is_graded ? 1 : 0;
    }
  }
  std::cout << "gomoku: found " << found << " of " << large << ", and " << blameless << " of "
            << graded << " lose under 5 points\n";
  EXPECT_GE(100 * found, 70 * large);
  EXPECT_LE(100 * blameless, 25 * graded);
}

TEST_P(SlowLongSearch, FourInARowHasEveryChangeOfTheExactResult) {
  Random random(100 * ::testing::GTEST_FLAG(random_seed) + GetParam());
  int changes = 0;
  for (int game = 0; game < 10; ++game) {
    const AnyMatch match = fallible_game("four-in-a-row", random);
    const std::vector<Finding> findings = review_line(match.line());
    const std::vector<int> losses = losses_by_search(match, Budget::unlimited);
    for (std::size_t plies = 0; plies < losses.size(); ++plies) {
      EXPECT_EQ(findings[plies].loss, losses[plies]) << game << ", ply " << plies;
      EXPECT_EQ(findings[plies].grade == Grade::blunder, losses[plies] > 0);
      changes += losses[plies] > 0 ? 1 : 0;
    }
  }
  std::cout << "four in a row: " << changes << " changes of the result\n";
  EXPECT_GT(changes, 10);
}

INSTANTIATE_TEST_SUITE_P(Coach, SlowLongSearch, ::testing::Values(1, 2));

}  // namespace
}  // namespace ply::testing
