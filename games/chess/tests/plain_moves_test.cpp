#include <gtest/gtest.h>

#include <algorithm>

#include "games/chess/board/generator.hpp"
#include "games/chess/tests/playing.hpp"

namespace ply::chess {
namespace {

void expect_same_as_listed(const Position& position, const MoveList& legal) {
  EXPECT_EQ(has_legal_move(position), !legal.empty());
  std::array<Bitboard, square_count> movers{};
  for (const BoardMove move : legal) {
    if (move.kind() == BoardMove::Kind::plain) movers[move.to()] |= square_bit(move.from());
    EXPECT_TRUE(is_legal(position, move));
    EXPECT_EQ(must(parse_board_move(position, san_of(position, move))), move);
  }
  for (Square target = 0; target < square_count; ++target)
    EXPECT_EQ(plain_movers(position, ~Bitboard{0}, target), movers[target]) << fen_of(position);
}

TEST(PlainMoves, AreThoseThatTheGeneratorLists) {
  Random random(1);
  for (int game = 0; game < 60; ++game) {
    Position position = start_position(random.below(start_count));
    for (int ply = 0; ply < 200 && !HasFailure(); ++ply) {
      const MoveList legal = legal_moves(position);
      expect_same_as_listed(position, legal);
      if (legal.empty()) break;
      position.play(legal[random.below(legal.size())]);
    }
  }
}

}  // namespace
}  // namespace ply::chess
