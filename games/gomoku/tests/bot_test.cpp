#include <gmock/gmock.h>

#include <map>
#include <set>

#include "games/gomoku/tests/playing.hpp"
#include "tests/support/bot_match.hpp"

namespace ply::gomoku {
namespace {

using testing::bot_strategy;
using testing::lies_within;
using testing::play_match;

/// This budget is enough to test the top level quickly.
constexpr std::int64_t few_nodes = 2'000;

int childs_value(const Grid& grid, Run run, bool is_own) {
  const bool is_open = grid.is_empty(run.before()) && grid.is_empty(run.after());
  if (run.length() >= five) return is_own ? 100 : 90;
  if (run.length() == 4 && is_open) return is_own ? 80 : 70;
  return 2 * run.length() + (is_open ? 3 : 0) + (is_own ? 1 : 0);
}

/// Counts stones in a row: makes five, blocks a four, opens a four, blocks an open three, and
/// otherwise makes its own longest row longer. It sees no gaps and plans no double threats.
Move careful_childs_move(const Rules& rules, const State& state, Random& random) {
  const auto value = [&](Point point) {
    int best = 0;
    for (const int step : steps) {
      for (const Stone colour : {black, white}) {
        const Run run = state.grid.run_through(point, step, colour);
        best = std::max(best, childs_value(state.grid, run, colour == state.next_colour));
      }
    }
    return best * 1'000 + random.below(1'000);
  };
  std::pair best{-1, no_point};
  for (const Point point : rules.legal_points(state)) best = std::max(best, {value(point), point});
  return Move::stone_on(best.second);
}

/// Four random stones near the centre that a search finds about even. Most are won for Black.
State even_opening(const Rules& rules, Random& random) {
  Bot bot(rules);
  while (true) {
    State state = random_position(rules, 4, 5, random);
    Budget budget(few_nodes);
    if (std::abs(bot.think(state, top_level, budget, random).score) < 80) return state;
  }
}

Interval score_against(const Rules& rules, int level, const testing::Strategy<Rules>& opponent,
                       int games) {
  const auto opening = [&](Random& random) { return even_opening(rules, random); };
  return play_match(rules, bot_strategy<Bot>(rules, level), opponent,
                    {.games = games, .opening = opening})
      .score();
}

Interval score_against_careful_child(int games) {
  const Rules rules = rules_with();
  const auto child = [&](const State& state, Seat /*seat*/, Random& random) {
    return careful_childs_move(rules, state, random);
  };
  return score_against(rules, 1, child, games);
}

std::set<std::string> moves_chosen(const Rules& rules, const State& state, int level, int tries) {
  Bot bot(rules);
  Random random(1);
  std::set<std::string> moves;
  for (int attempt = 0; attempt < tries; ++attempt) {
    moves.insert(rules.move_text(state, bot_move(rules, bot, state, level, random, few_nodes)));
  }
  return moves;
}

TEST(GomokuBot, EveryLevelTakesAWinBeforeABlock) {
  const Rules rules = rules_with();
  const State state = after(rules, "a1 a5 b1 b5 c1 c5 d1 d5");
  for (int level = 1; level <= top_level; ++level) {
    EXPECT_THAT(moves_chosen(rules, state, level, 5), ::testing::ElementsAre("e1")) << level;
  }
}

TEST(GomokuBot, OnlyTheBeginnerOverlooksAFour) {
  const Rules rules = rules_with();
  const State state = after(rules, "a1 h8 b1 h9 c1 i9 d1");
  EXPECT_GT(moves_chosen(rules, state, 1, 60).size(), 1);
  for (int level = 2; level <= top_level; ++level) {
    EXPECT_THAT(moves_chosen(rules, state, level, 5), ::testing::ElementsAre("e1")) << level;
  }
}

TEST(GomokuBot, DoesNotTakeSixForAWinInStandard) {
  const Rules rules = under("standard");
  const State state = set_up(rules, "e8 f8 g8 i8 j8", "a1 b1 c1 d1");
  EXPECT_THAT(moves_chosen(rules, state, top_level, 1), ::testing::ElementsAre("e1"));
}

TEST(GomokuBot, TakesTheColourThatIsAheadInSwap2) {
  const Rules rules = rules_with("opening=swap2");
  const auto choice = [&](std::string_view moves) {
    return *moves_chosen(rules, after(rules, moves), top_level, 1).begin();
  };
  EXPECT_EQ(choice("h8 a1 i9"), "black");
  EXPECT_EQ(choice("a1 h8 o15"), "white");
}

TEST(GomokuBot, OffersEvenOpeningsInSwap2) {
  const Rules rules = rules_with("opening=swap2");
  std::set<std::string> offers;
  for (int seed = 0; seed < 4; ++seed) {
    Bot bot(rules);
    Random random(seed);
    State state = rules.start();
    while (state.stage == Stage::offer) {
      state = after(rules, state, bot_move(rules, bot, state, top_level, random, 40'000));
    }
    Budget budget(10'000);
    EXPECT_LT(std::abs(Bot(rules).think(state, top_level, budget, random).score), 100)
        << rules.position_text(state);
    offers.insert(rules.position_text(state));
  }
  EXPECT_EQ(offers.size(), 4);
}

TEST(GomokuBot, FinishesAGameUnderEveryRuleAndOpening) {
  Random random(3);
  for (const std::string_view rule : all_rules) {
    for (const char* opening : {"free", "pro", "swap2"}) {
      const Rules rules = rules_with("size=9,rule=" + std::string(rule) + ",opening=" + opening);
      Bot bot(rules);
      State state = rules.start();
      while (!rules.turn(state).is_over()) {
        const Move move = bot_move(rules, bot, state, 1 + random.below(top_level), random, 200);
        ASSERT_EQ(code_of(rules.check(state, to_move(rules, state), move)), "ok");
        state = after(rules, state, move);
      }
    }
  }
}

TEST(GomokuBot, BeginnerLosesToACarefulChild) {
  EXPECT_THAT(score_against_careful_child(50), lies_within(0, 50));
}

TEST(SlowGomokuBot, BeginnerLosesToACarefulChild) {
  EXPECT_THAT(score_against_careful_child(1'000), lies_within(8, 25));
}

TEST(SlowGomokuBot, EachLevelBeatsTheOneBelow) {
  const std::map<int, double> least_scores{{2, 68}, {3, 57}, {4, 68}, {5, 54}, {6, 68}};
  const Rules rules = rules_with();
  for (int level = 2; level <= top_level; ++level) {
    const Interval score = score_against(rules, level, bot_strategy<Bot>(rules, level - 1), 200);
    EXPECT_THAT(score, lies_within(least_scores.at(level), 100)) << level;
  }
}

}  // namespace
}  // namespace ply::gomoku
