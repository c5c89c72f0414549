#include "games/four-in-a-row/bot/solver.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <map>

#include "games/four-in-a-row/bot/claimeven.hpp"
#include "games/four-in-a-row/tests/playing.hpp"
#include "tests/support/reference.hpp"

namespace ply::four_in_a_row {
namespace {

/// Exact scores from the rules alone.
class Minimax {
 public:
  explicit Minimax(const Rules& rules) : rules_(rules) {}

  int score_of(const State& state, Move move) {
    const State next = after(rules_, state, move);
    if (next.winner) return 1 + empty_squares(rules_, next) / 2;
    return rules_.turn(next).is_over() ? 0 : -score(next);
  }

  int score(const State& state) {
    const std::string key = rules_.position_text(state);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    int best = -max_width * max_height;
    for (const Move move : legal_moves(rules_, state)) best = std::max(best, score_of(state, move));
    return known_[key] = best;
  }

 private:
  const Rules& rules_;
  std::map<std::string, int> known_;
};

void expect_scores_of_minimax(const Rules& rules, int max_empty, int positions) {
  Random random(rules.width() * 10 + rules.height());
  for (int index = 0; index < positions; ++index) {
    const State state = random_position(rules, 1 + index % max_empty, random);
    SCOPED_TRACE(rules.position_text(state));
    Minimax minimax(rules);
    Budget budget;
    const Proof proof = Solver(rules).prove(state, ProofGoal::score, budget,
                                            random.pick(legal_moves(rules, state)));
    ASSERT_TRUE(proof.is_exact());
    ASSERT_EQ(proof.at_least, minimax.score(state));
    ASSERT_EQ(proof.at_least, minimax.score_of(state, proof.move));
  }
}

/// A position from random moves that do not lose at once, so that its result is not obvious.
State quiet_position(const Rules& rules, int empty, Random& random) {
  State state = rules.start();
  while (empty_squares(rules, state) > empty) {
    auto moves = legal_moves(rules, state);
    std::erase_if(moves, [&](Move move) {
      const State next = after(rules, state, move);
      return std::ranges::any_of(legal_moves(rules, next), [&](Move reply) {
        return after(rules, next, reply).winner.has_value();
      });
    });
    state = moves.empty() ? rules.start() : after(rules, state, random.pick(moves));
  }
  return state;
}

template <class Bits>
void expect_sound_proofs(const Rules& rules, int positions) {
  const Bitboard<Bits> board(rules);
  Random random(rules.width() * 10 + rules.height());
  int limits = 0;
  for (int index = 0; index < positions; ++index) {
    const State state = quiet_position(rules, 6 + index % 4, random);
    SCOPED_TRACE(rules.position_text(state));
    const int score = Minimax(rules).score(state);
    ASSERT_EQ(solved(rules, state), score);
    const auto position = board.position(state);
    const Bits threats = board.threats(position.theirs, position.taken());
    if (const auto limit = claimeven_bound(board, position, threats)) {
      ASSERT_LE(score, *limit);
      ++limits;
    }
  }
  EXPECT_GT(limits, 0);
}

TEST(FourInARowSolver, AgreesWithMinimaxOnEverySize) {
  for (int width = line_length; width <= max_width; ++width) {
    for (int height = line_length; height <= max_height; ++height) {
      expect_scores_of_minimax(board_of_size(width, height), 7, 14);
    }
  }
}

TEST(FourInARowSolver, ClaimevenNeverUnderratesAQuietPosition) {
  expect_sound_proofs<NarrowBits>(board_of_size(5, 5), 40);
  expect_sound_proofs<NarrowBits>(board_of_size(7, 6), 20);
}

TEST(SlowFourInARowSolver, AgreesWithMinimaxOnManyQuietPositions) {
  for (const auto& [width, height] : {std::pair{4, 7}, {5, 5}, {6, 5}, {7, 6}, {9, 4}}) {
    expect_sound_proofs<NarrowBits>(board_of_size(width, height), 400);
  }
  expect_sound_proofs<WideBits>(board_of_size(9, 7), 40);
}

TEST(FourInARowSolver, UnfinishedProofBoundsTheScoreAndItsMoveReachesTheLowerBound) {
  const Rules rules = board_of_size(5, 5);
  Random random(4);
  int unfinished = 0;
  for (int nodes = 0; nodes < 400; nodes += 10) {
    const State state = quiet_position(rules, 17, random);
    Budget budget(nodes);
    const Proof proof = Solver(rules).prove(state, ProofGoal::score, budget);
    const int score = solved(rules, state);
    EXPECT_LE(proof.at_least, score);
    EXPECT_GE(proof.at_most, score);
    EXPECT_GE(-solved(rules, after(rules, state, proof.move)), proof.at_least);
    if (!proof.is_exact()) ++unfinished;
  }
  EXPECT_GT(unfinished, 10);
}

TEST(FourInARowSolver, WinScores22LessTheWinnersDiscs) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(solved(rules, after(rules, "112233")), 18);
  EXPECT_EQ(solved(rules, after(rules, "4455")), 18);
  EXPECT_EQ(solved(rules, after(rules, "44553")), -18);
}

TEST(SlowFourInARowSolver, OpeningWinsInTheCentreAndDrawsBesideIt) {
  const auto rules = make_rules<Rules>();
  EXPECT_EQ(-solved(rules, after(rules, "4")), 1);
  EXPECT_EQ(-solved(rules, after(rules, "3")), 0);
}

TEST(FourInARowSolver, GivesNoScoreWhenTheBudgetRunsOut) {
  const auto rules = make_rules<Rules>();
  Budget budget(1'000);
  EXPECT_EQ(Bot(rules).solve(rules.start(), budget), std::nullopt);
}

/// Pascal Pons's benchmark sets, which are not part of the project.
class FourInARowReference : public testing::ReferenceTest {
 protected:
  void expect_scores(const std::string& set, int lines) const {
    const auto rules = make_rules<Rules>();
    std::ifstream file(folder() / "four-in-a-row" / ("Test_" + set));
    for (int line = 1; line <= lines; ++line) {
      std::string moves;
      int score = 0;
      ASSERT_TRUE(file >> moves >> score) << set << " has no line " << line;
      EXPECT_EQ(solved(rules, after(rules, moves)), score) << set << ": " << moves;
    }
  }
};

using SlowFourInARowReference = FourInARowReference;

TEST_F(FourInARowReference, SampleHasTheKnownScores) {
  expect_scores("L3_R1", 200);
  expect_scores("L2_R1", 100);
  expect_scores("L2_R2", 30);
  expect_scores("L1_R1", 30);
  expect_scores("L1_R2", 2);
}

TEST_F(SlowFourInARowReference, SetsHaveTheKnownScores) {
  for (const char* set : {"L3_R1", "L2_R1", "L2_R2", "L1_R1"}) expect_scores(set, 1'000);
  expect_scores("L1_R2", 200);
  expect_scores("L1_R3", 10);
}

}  // namespace
}  // namespace ply::four_in_a_row
