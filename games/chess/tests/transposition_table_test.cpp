#include "games/chess/bot/transposition_table.hpp"

#include <gtest/gtest.h>

#include "games/chess/tests/playing.hpp"

namespace ply::chess {
namespace {

SharedTranspositionTable::Entry entry_of(int depth, Bound bound = Bound::at_least) {
  SharedTranspositionTable::Entry entry{.score = static_cast<std::int16_t>(depth)};
  entry.depth = static_cast<std::uint8_t>(depth);
  entry.bound_bits = static_cast<std::uint8_t>(bound);
  return entry;
}

TEST(ChessTranspositionTable, AFullBucketGivesUpItsShallowestEntry) {
  SharedTranspositionTable table(1);
  for (const int depth : {5, 2, 7, 9, 4}) table.store(100 + depth, entry_of(depth));
  EXPECT_EQ(table.find(102).bound(), Bound::none);
  for (const int depth : {5, 7, 9, 4}) EXPECT_EQ(table.find(100 + depth).score, depth);
}

TEST(ChessTranspositionTable, AMuchDeeperEntryYieldsOnlyToAnExactScoreOrALaterSearch) {
  SharedTranspositionTable table(1);
  table.store(1, entry_of(20));
  table.store(1, entry_of(10));
  EXPECT_EQ(table.find(1).score, 20);
  table.store(1, entry_of(10, Bound::exact));
  EXPECT_EQ(table.find(1).score, 10);
  table.prepare(1);
  table.store(1, entry_of(1));
  EXPECT_EQ(table.find(1).score, 1);
}

TEST(ChessTranspositionTable, ReservingChangesNothingThatASearchSees) {
  SharedTranspositionTable table(1U << 20U);
  table.reserve();
  table.prepare(10);
  table.store(1, entry_of(3));
  table.reserve();
  table.prepare(10);
  EXPECT_EQ(table.find(1).score, 3);
  table.prepare(10'000);
  EXPECT_EQ(table.find(1).bound(), Bound::none);
}

TEST(ChessEvaluation, DoesNotDependOnThePositionsThatCameBefore) {
  Random random(1);
  Evaluator used;
  for (int game = 0; game < 5; ++game) {
    Position position = Rules().start().position;
    for (int ply = 0; ply < 200 && count_legal_moves(position) > 0; ++ply) {
      ASSERT_EQ(used(position), Evaluator()(position));
      position.play(random.pick(legal_moves(position)));
    }
  }
}

}  // namespace
}  // namespace ply::chess
