#include <fstream>

#include "games/four-in-a-row/rules.hpp"
#include "tests/coach/line_claims.hpp"
#include "tests/support/reference.hpp"

namespace ply::four_in_a_row {
namespace {

using testing::match_of;

struct HintClaim : testing::LineClaim<Rules> {
  static int line_length() { return 4; }

  /// True if `winner` wins in the reason's column after the other seat has played there.
  bool wins_on_top(const State& state, Seat winner) const {
    return wins_with(played(state, 1 - winner, text("column")), winner, text("column"));
  }

  bool waits_to_win() const {
    const Square square{number("column") - 1, number("row") - 1};
    Discs with = after.discs[seat];
    with.add(square);
    return square.row > after.landing(square.column).row && !with.lines().empty();
  }

  bool is_elsewhere() const { return move.column + 1 != number("column") && is_safe(); }
};

TEST(FourInARowCoach, EveryReasonForAMistakeIsTrue) {
  using It = const HintClaim&;
  auto checks = testing::line_mistake_checks<HintClaim>();
  checks["fills_below"] = [](It it) {
    return it.wins_with(it.after, it.rival(), it.advice.assessment.move());
  };
  checks["spoils_own_threat"] = [](It it) {
    return it.wins_with(it.after, it.seat, it.advice.assessment.move());
  };
  testing::check_mistakes({"four-in-a-row", {""}, 60}, testing::check_by_code(checks));
}

void check_reasons(int positions) {
  using It = const HintClaim&;
  auto checks = testing::line_checks<HintClaim>();
  checks["stacked_threats"] = [](It it) {
    return it.threatens("column") && it.wins_on_top(it.after, it.seat);
  };
  checks["waiting_threat"] = [](It it) { return it.waits_to_win(); };
  checks["avoids_column"] = [](It it) {
    return it.is_elsewhere() && it.wins_on_top(it.before, it.rival());
  };
  checks["keeps_threat"] = [](It it) {
    return it.is_elsewhere() && it.wins_on_top(it.after, it.seat);
  };
  testing::check_hints(
      {"four-in-a-row",
       {"", "odds=one", "first=1", "odds=two,odds_for=1", "width=9,height=7", "width=5,height=4"},
       positions},
      checks);
}

TEST(FourInARowCoach, EveryReasonIsTrue) {
  check_reasons(100);
}
TEST(SlowFourInARowCoach, EveryReasonIsTrue) {
  check_reasons(1'000);
}

TEST(FourInARowCoach, GivesAMoveNoCreditForThreatsThatWereThere) {
  EXPECT_EQ(testing::reason_for(match_of("four-in-a-row", "2233"), "4"), "double_threat");
  EXPECT_NE(testing::reason_for(match_of("four-in-a-row", "223344"), "7"), "double_threat");
}

class FourInARowProofs : public testing::ReferenceTest {
 protected:
  /// Gives the number of positions that were proven.
  int compare_with(const char* set, int positions, std::int64_t nodes) const {
    std::ifstream file(folder() / "four-in-a-row" / set);
    int proven = 0;
    std::string moves;
    for (int score = 0; positions-- > 0 && file >> moves >> score;) {
      Budget budget(nodes);
      const Analysis analysis = analyse(match_of("four-in-a-row", moves).position(), budget);
      const AnyAssessment& best = analysis.moves.front().assessment;
      const int truth = true_score(static_cast<int>(moves.size()), score);
      for (const Advice& advice : analysis.moves) {
        // The coach may give a win as longer than the shortest, and a loss as shorter than the best
        // defence.
        const AnyAssessment& one = advice.assessment;
        EXPECT_TRUE(!one.is_proven || one.is_lost() || one.score <= truth)
            << moves << ' ' << one.move();
      }
      if (!best.is_proven || !analysis.is_final) continue;
      ++proven;
      EXPECT_EQ(best.score <=> 0, truth <=> 0) << moves;
      EXPECT_GE(plies_to_end(best.score), plies_to_end(truth)) << moves;
    }
    return proven;
  }

  /// The data's score is 22 minus the winner's discs.
  static Score true_score(int played, int score) {
    if (score > 0) return win_in(2 * (22 - score - played / 2) - 1);
    return score < 0 ? loss_in(2 * (22 + score - (played + 1) / 2)) : 0;
  }

  void compare_hints(const char* set) const {
    std::ifstream file(folder() / "four-in-a-row" / set);
    int proven = 0;
    std::string moves;
    for (int score = 0; file >> moves >> score;) {
      Budget budget(200'000);
      const AnyAssessment best = match_of("four-in-a-row", moves).position().coach()->best(budget);
      if (!best.is_proven) continue;
      ++proven;
      const Score truth = true_score(static_cast<int>(moves.size()), score);
      EXPECT_EQ(best.score <=> 0, truth <=> 0) << moves;
      EXPECT_GE(plies_to_end(best.score), plies_to_end(truth)) << moves;
    }
    std::cout << set << ": " << proven << " proven\n";
  }
};

/// The score of each column, from the first to the last, as `solve` counts.
std::vector<int> exact_scores_after(std::string_view moves, std::int64_t nodes) {
  const AnyMatch match = match_of("four-in-a-row", moves);
  Budget budget(nodes);
  const Analysis analysis = analyse(match.position(), budget);
  EXPECT_TRUE(analysis.is_final) << moves;
  std::vector<int> scores(analysis.moves.size());
  for (const Advice& advice : analysis.moves) {
    const AnyAssessment& value = advice.assessment;
    const int discs = (static_cast<int>(moves.size()) + plies_to_end(value.score) + 1) / 2;
    scores.at(value.move().front() - '1') =
        value.score == 0 ? 0 : (value.is_won() ? 22 - discs : discs - 22);
    EXPECT_LE(value.score, analysis.moves.front().assessment.score);
  }
  return scores;
}

TEST(FourInARowAnalysis, HasEveryColumnOfTheFirstFourPliesWithNoSearch) {
  EXPECT_EQ(exact_scores_after("", 0), (std::vector{-2, -1, 0, 1, 0, -1, -2}));
  const std::vector<int> scores = exact_scores_after("26", 0);
  EXPECT_GT(scores[4], 0);
  EXPECT_LT(scores[6], 0);
  EXPECT_EQ(std::ranges::max(exact_scores_after("4453", 0)), -2);
}

TEST(FourInARowAnalysis, GoesOnUntilEachColumnHasTheSolversScore) {
  const std::string moves = "44444333552";
  const std::vector<int> scores = exact_scores_after(moves, Budget::unlimited);
  for (int column = 0; column < 7; ++column) {
    Budget budget;
    const AnyMatch next = match_of("four-in-a-row", moves + std::to_string(column + 1));
    if (next.turn().is_over()) continue;
    EXPECT_EQ(scores[column], -testing::must(next.position().solver()->solve(budget, false)));
  }
}

TEST(SlowFourInARowAnalysis, TheBookHasTheSolversScores) {
  Random random(5 + ::testing::GTEST_FLAG(random_seed));
  for (int sample = 0; sample < 20; ++sample) {
    std::string moves;
    while (moves.size() < 5) moves += std::to_string(1 + random.below(7));
    const AnyMatch match = match_of("four-in-a-row", moves);
    Budget none(0);
    Budget unlimited;
    EXPECT_EQ(testing::must(match.position().solver()->solve(none, true)),
              testing::must(match.position().solver()->solve(unlimited, false)))
        << moves;
  }
}

using SlowFourInARowProofs = FourInARowProofs;

TEST_F(FourInARowProofs, AgreeWithThePublishedScores) {
  EXPECT_EQ(compare_with("Test_L3_R1", 100, 4'000'000), 100);
}

TEST_F(SlowFourInARowProofs, AgreeWithThePublishedScores) {
  EXPECT_EQ(compare_with("Test_L3_R1", 1'000, 8'000'000), 1'000);
  EXPECT_GT(compare_with("Test_L2_R1", 200, 1'000'000), 100);
  for (const char* set :
       {"Test_L3_R1", "Test_L2_R1", "Test_L2_R2", "Test_L1_R1", "Test_L1_R2", "Test_L1_R3"})
    compare_hints(set);
}

}  // namespace
}  // namespace ply::four_in_a_row
