// The bot's tables against the plain rules.

#include <gmock/gmock.h>

#include "games/gomoku/bot/threat_search.hpp"
#include "games/gomoku/tests/playing.hpp"

namespace ply::gomoku {
namespace {

/// Crowded positions on the smallest board, so that edges and long rows are met.
template <class Check>
void for_crowded_positions(int count, const Check& check) {
  for (const std::string_view rule : all_rules) {
    const Rules rules = rules_with("size=9,rule=" + std::string(rule));
    const Knowledge knowledge(rules.variant(), Weights::shipped());
    Random random(count);
    for (int index = 0; index < count; ++index) {
      const State state = random_position(rules, 12 + index % 34, 4, random);
      SCOPED_TRACE(std::string(rule) + ' ' + rules.position_text(state));
      check(rules, knowledge, state);
    }
  }
}

TEST(GomokuBoard, KnowsEveryFiveAndEveryFoulThatTheRulesDo) {
  for_crowded_positions(70, [](const Rules& rules, const Knowledge& knowledge, const State& state) {
    Board board(knowledge, state);
    for (const Point point : state.grid.points_with(no_stone)) {
      for (const Stone colour : {black, white}) {
        ASSERT_EQ(board.threat(point, colour) == Threat::five,
                  !rules.variant().fives_through(state.grid, point, colour).empty());
      }
      ASSERT_EQ(board.is_legal(point, state.next_colour),
                rules.check(state, 0, Move::stone_on(point)).has_value());
    }
  });
}

TEST(GomokuBoard, MovesAndUndosLeaveWhatAFreshBoardWouldHave) {
  for_crowded_positions(20, [](const Rules& rules, const Knowledge& knowledge, const State& state) {
    Board board(knowledge, rules.start());
    for (const Point point : state.played) {
      board.play(*board.empty_points().begin());
      board.undo();
      board.play(point);
    }
    const Board fresh(knowledge, state);
    EXPECT_EQ(board.key(), fresh.key());
    EXPECT_EQ(board.estimate(), fresh.estimate());
    for (const Point point : state.grid.points_with(no_stone)) {
      ASSERT_EQ(board.pattern(point, black), fresh.pattern(point, black));
      ASSERT_EQ(board.pattern(point, white), fresh.pattern(point, white));
    }
  });
}

/// Whether the side to move wins within `plies` by the threat search's moves, whatever the replies.
bool wins_against_every_reply(const Rules& rules, const Knowledge& knowledge, const State& state,
                              int plies) {
  Board board(knowledge, state);
  Budget budget;
  const auto win = ThreatSearch(board, budget).win_by_fours();
  if (!win || plies <= 0) return false;
  const State next = after(rules, state, Move::stone_on(win->point));
  if (next.winner) return true;
  return std::ranges::all_of(legal_moves(rules, next), [&](Move reply) {
    const State replied = after(rules, next, reply);
    return !replied.winner && wins_against_every_reply(rules, knowledge, replied, plies - 2);
  });
}

TEST(GomokuThreats, AWinByFoursHoldsAgainstEveryReply) {
  int long_wins = 0;
  for_crowded_positions(45,
                        [&](const Rules& rules, const Knowledge& knowledge, const State& state) {
                          Board board(knowledge, state);
                          Budget budget;
                          const auto win = ThreatSearch(board, budget).win_by_fours();
                          if (!win || plies_to_end(win->score) < five) return;
                          ++long_wins;
                          EXPECT_TRUE(wins_against_every_reply(rules, knowledge, state, 41));
                        });
  EXPECT_GE(long_wins, 10);
}

}  // namespace
}  // namespace ply::gomoku
