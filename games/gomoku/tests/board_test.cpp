// Checks the bot's pattern tables and threat-space search against the rules.

#include <gmock/gmock.h>

#include "games/gomoku/bot/threat_space_search.hpp"
#include "games/gomoku/tests/playing.hpp"

namespace ply::gomoku {
namespace {

/// Crowded positions on the smallest board, so that edges and long rows are met.
template <class Check>
void for_crowded_positions(int count, const Check& check) {
  for (const std::string_view rule : all_rules) {
    const Rules rules = rules_with("size=9,rule=" + std::string(rule));
    const PatternTables tables(rules.variant(), Weights::built_in());
    Random random(count);
    for (int index = 0; index < count; ++index) {
      const State state = random_position(rules, 12 + index % 34, 4, random);
      SCOPED_TRACE(std::string(rule) + ' ' + rules.position_text(state));
      check(rules, tables, state);
    }
  }
}

TEST(GomokuBoard, KnowsEveryFiveAndEveryFoulThatTheRulesDo) {
  for_crowded_positions(
      70, [](const Rules& rules, const PatternTables& tables, const State& state) {
        Board board(tables, state);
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
  for_crowded_positions(20,
                        [](const Rules& rules, const PatternTables& tables, const State& state) {
                          Board board(tables, rules.start());
                          for (const Point point : state.played) {
                            board.play(*board.empty_points().begin());
                            board.undo();
                            board.play(point);
                          }
                          const Board fresh(tables, state);
                          EXPECT_EQ(board.key(), fresh.key());
                          EXPECT_EQ(board.estimate(), fresh.estimate());
                          for (const Point point : state.grid.points_with(no_stone)) {
                            ASSERT_EQ(board.pattern(point, black), fresh.pattern(point, black));
                            ASSERT_EQ(board.pattern(point, white), fresh.pattern(point, white));
                          }
                        });
}

/// True if the side to move wins within `plies` by the moves of its VCF, against every legal reply.
bool wins_against_every_reply(const Rules& rules, const PatternTables& tables, const State& state,
                              int plies) {
  Board board(tables, state);
  Budget budget;
  const auto win = ThreatSpaceSearch(board, budget).find_vcf();
  if (!win || plies <= 0) return false;
  const State next = after(rules, state, Move::stone_on(win->point));
  if (next.winner) return true;
  return std::ranges::all_of(legal_moves(rules, next), [&](Move reply) {
    const State replied = after(rules, next, reply);
    return !replied.winner && wins_against_every_reply(rules, tables, replied, plies - 2);
  });
}

TEST(GomokuThreats, AVcfHoldsAgainstEveryReply) {
  int long_wins = 0;
  for_crowded_positions(45,
                        [&](const Rules& rules, const PatternTables& tables, const State& state) {
                          Board board(tables, state);
                          Budget budget;
                          const auto win = ThreatSpaceSearch(board, budget).find_vcf();
                          if (!win || plies_to_end(win->score) < five) return;
                          ++long_wins;
                          EXPECT_TRUE(wins_against_every_reply(rules, tables, state, 41));
                        });
  EXPECT_GE(long_wins, 10);
}

}  // namespace
}  // namespace ply::gomoku
