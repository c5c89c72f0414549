#include "games/tictactoe/bot.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_map>

#include "games/tictactoe/tests/playing.hpp"
#include "tests/support/bot_match.hpp"

namespace ply::tictactoe {
namespace {

using testing::bot_strategy;
using testing::lies_within;
using testing::play_match;

constexpr int top_level = 3;

Budget budget_of(const Rules& rules, int level) {
  return Budget(Bot::levels(rules)[level - 1].nodes);
}

/// Plain memoised minimax, on the scale of `Bot::solve`. It shares no code with the search.
class Minimax {
 public:
  explicit Minimax(const Rules& rules) : rules_(rules) {}

  int score(const State& state) {
    if (state.winner) return -(rules_.grid().size() - state.taken().size() + 1);
    if (rules_.turn(state).is_over()) return 0;
    const std::uint64_t key =
        (state.marks[state.to_move].hash() << 32U) + state.marks[1 - state.to_move].hash();
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    int best = -Grid::max_squares;
    for (const Move move : legal_moves(rules_, state)) {
      best = std::max(best, -score(after(rules_, state, move)));
    }
    return known_[key] = best;
  }

 private:
  const Rules& rules_;
  std::unordered_map<std::uint64_t, int> known_;
};

/// Follows every move of the opponent and every best move of the top level, and counts the finished
/// games by the top level's result: [won, drawn, lost].
class EveryGame {
 public:
  EveryGame(const Rules& rules, Seat bot_seat) : rules_(rules), bot_seat_(bot_seat) {}

  std::array<std::int64_t, 3> from(const State& state) {
    if (rules_.turn(state).is_over()) {
      if (!state.winner) return {0, 1, 0};
      return *state.winner == bot_seat_ ? std::array<std::int64_t, 3>{1, 0, 0}
                                        : std::array<std::int64_t, 3>{0, 0, 1};
    }
    const std::uint64_t key = (state.marks[0].hash() << 32U) + state.marks[1].hash();
    if (const auto found = known_.find(key); found != known_.end()) return found->second;

    Budget budget = budget_of(rules_, top_level);
    const auto moves = state.to_move == bot_seat_ ? Bot(rules_).best_moves(state, budget)
                                                  : legal_moves(rules_, state);
    EXPECT_FALSE(budget.exhausted());
    std::array<std::int64_t, 3> games{};
    for (const Move move : moves) {
      std::ranges::transform(games, from(after(rules_, state, move)), games.begin(), std::plus{});
    }
    return known_[key] = games;
  }

 private:
  const Rules& rules_;
  Seat bot_seat_;
  std::unordered_map<std::uint64_t, std::array<std::int64_t, 3>> known_;
};

void expect_no_loss(const Rules& rules) {
  for (const Seat bot_seat : {0, 1}) {
    const auto [won, drawn, lost] = EveryGame(rules, bot_seat).from(rules.start());
    EXPECT_GT(won, 0);
    EXPECT_GT(drawn, 0);
    EXPECT_EQ(lost, 0);
  }
}

/// Checks scores and choices against plain minimax in random games, once `skipped` marks are down.
void expect_perfect_play(const Rules& rules, int games, int skipped) {
  Minimax minimax(rules);
  const Bot bot(rules);
  Random random(7);
  for (int game = 0; game < games; ++game) {
    for (State state = rules.start(); !rules.turn(state).is_over();
         state = after(rules, state, random.pick(legal_moves(rules, state)))) {
      if (state.taken().size() < skipped) continue;
      SCOPED_TRACE(rules.position_text(state));
      Budget unlimited;
      ASSERT_EQ(bot.solve(state, unlimited), minimax.score(state));
      Budget budget = budget_of(rules, top_level);
      for (const Move move : bot.best_moves(state, budget)) {
        ASSERT_EQ(-minimax.score(after(rules, state, move)), minimax.score(state));
      }
    }
  }
}

int solved_start(int width, int height, int line) {
  const Rules rules = board(width, height, line);
  Budget unlimited;
  return Bot(rules).solve(rules.start(), unlimited).value();
}

Move bot_move(const Rules& rules, const State& state, int level, Random& random) {
  Budget budget = budget_of(rules, level);
  return Bot(rules).choose(state, state.to_move, level, budget, random);
}

/// Wins if possible, blocks if needed, takes the centre, and otherwise plays at random.
Move sensible_move(const Rules& rules, const State& state, Random& random) {
  const auto moves = legal_moves(rules, state);
  for (const Seat seat : {state.to_move, opponent(state.to_move)}) {
    for (const Move move : moves) {
      if (rules.completes_line(state, seat, move.square)) return move;
    }
  }
  const Square centre = rules.grid().at(1, 1);
  return state.taken().contains(centre) ? random.pick(moves) : Move{centre};
}

TEST(TicTacToeBot, UnbeatableLosesNoPossibleGame) {
  expect_no_loss(make_rules<Rules>());
}

TEST(TicTacToeBot, AgreesWithMinimaxOnSmallBoards) {
  expect_perfect_play(board(3, 3, 3), 300, 0);
  expect_perfect_play(board(4, 3, 3), 100, 1);
  expect_perfect_play(board(4, 4, 3), 10, 5);
  expect_perfect_play(board(4, 4, 4), 10, 6);
}

TEST(TicTacToeBot, WinsByTheShortestWay) {
  const auto rules = make_rules<Rules>();
  Budget budget = budget_of(rules, top_level);
  EXPECT_THAT(Bot(rules).best_moves(after(rules, "a3 b2 b3 c3 b1"), budget),
              ::testing::ElementsAre(Move{must(rules.grid().shape().parse("a1"))}));
}

TEST(TicTacToeBot, VariesAmongEqualMoves) {
  const auto rules = make_rules<Rules>();
  Random random(1);
  std::set<Square> openings;
  for (int game = 0; game < 100; ++game) {
    openings.insert(bot_move(rules, rules.start(), top_level, random).square);
  }
  EXPECT_EQ(openings.size(), 9);
}

TEST(TicTacToeBot, SolvesTheKnownBoards) {
  EXPECT_GT(solved_start(4, 3, 3), 0);
  EXPECT_GT(solved_start(4, 4, 3), 0);
  EXPECT_EQ(solved_start(3, 3, 3), 0);
  EXPECT_EQ(solved_start(4, 4, 4), 0);
  EXPECT_EQ(solved_start(5, 4, 4), 0);
  EXPECT_EQ(solved_start(5, 5, 5), 0);
}

TEST(TicTacToeBot, GivesNoScoreWhenTheBudgetRunsOut) {
  const Rules rules = board(5, 5, 4);
  Budget budget(100);
  EXPECT_EQ(Bot(rules).solve(rules.start(), budget), std::nullopt);
}

TEST(TicTacToeBot, TopLevelIsCalledUnbeatableOnlyWhereItIsPerfect) {
  EXPECT_EQ(Bot::levels(board(4, 4, 4)).back().name, "unbeatable");
  EXPECT_EQ(Bot::levels(board(5, 4, 4)).back().name, "strong");
}

TEST(TicTacToeBot, SensiblePlayerBeatsEasyAbout88TimesIn100) {
  const auto rules = make_rules<Rules>();
  const auto sensible = [&](const State& state, Seat /*seat*/, Random& random) {
    return sensible_move(rules, state, random);
  };
  const auto results =
      play_match<Rules>(rules, sensible, bot_strategy<Bot>(rules, 1), {.games = 10'000});
  EXPECT_THAT(results.win_rate(), lies_within(85, 91));
}

TEST(TicTacToeBot, MediumPlaysTheBestMove70TimesIn100AndOtherwiseAsEasy) {
  const auto rules = make_rules<Rules>();
  const State state = after(rules, "a1");  // Only the centre, one move of eight, holds the draw.
  Random random(5);
  constexpr int tries = 12'000;
  int centres = 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    if (bot_move(rules, state, 2, random).square == rules.grid().at(1, 1)) ++centres;
  }
  // The true share is 70% + 30% / 8, or 73.75%.
  EXPECT_THAT(wilson_interval(centres, tries), lies_within(0.715, 0.76));
}

TEST(TicTacToeBot, StrongStopsAnOpenThreeOnTheLargestBoard) {
  const Rules rules = board(10, 10, 5);
  const State state = after(rules, "d5 a1 e5 j10 f5");
  Budget budget(5'000);
  for (const Move move : Bot(rules).best_moves(state, budget)) {
    EXPECT_THAT(rules.move_text(state, move), ::testing::AnyOf("c5", "g5"));
  }
}

TEST(SlowTicTacToeBot, UnbeatableLosesNoPossibleGameOnFourByFour) {
  expect_no_loss(board(4, 4, 4));
}

TEST(SlowTicTacToeBot, AgreesWithMinimaxFromTheEmptyBoard) {
  expect_perfect_play(board(4, 4, 3), 300, 0);
  expect_perfect_play(board(4, 4, 4), 300, 0);
  expect_perfect_play(board(5, 3, 3), 100, 0);
  expect_perfect_play(board(5, 3, 4), 100, 0);
}

TEST(SlowTicTacToeBot, SolvesTheLargerKnownBoards) {
  EXPECT_GT(solved_start(6, 5, 4), 0);
  EXPECT_EQ(solved_start(6, 4, 4), 0);
  EXPECT_EQ(solved_start(5, 5, 4), 0);
}

}  // namespace
}  // namespace ply::tictactoe
