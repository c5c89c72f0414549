#include "games/ludo/bot.hpp"

#include <gtest/gtest.h>

#include "games/ludo/tests/playing.hpp"

namespace ply::ludo {
namespace {

constexpr int random_mover = 0;

Move move_of(const Rules& rules, const Bot& bot, const State& state, int level, Random& random) {
  if (level == random_mover) {
    std::vector<Move> moves;
    rules.moves(state, state.seat, moves);
    return random.pick(moves);
  }
  Budget budget(Bot::levels(rules)[level - 1].nodes);
  const Move move = bot.choose(state, state.seat, level, budget, random);
  EXPECT_FALSE(budget.exhausted()) << rules.position_text(state);
  return move;
}

std::string choice(int level, std::string_view position) {
  const Table table("tokens=2", position);
  Random random(1);
  return table.rules.move_text(table.state,
                               move_of(table.rules, Bot(table.rules), table.state, level, random));
}

/// The per cent of classic games that `level` wins against three of `rivals`, from every seat.
double win_rate(int level, int rivals, int games) {
  const auto rules = make_rules<Rules>();
  const Bot bot(rules);
  Events<Event> events;
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Seat seat = game % colours;
    Random random(game);
    State state = rules.start();
    while (state.phase != Phase::over) {
      const Move move =
          state.phase == Phase::rolling
              ? Move::die(1 + random.below(die_faces))
              : move_of(rules, bot, state, state.seat == seat ? level : rivals, random);
      rules.apply(state, state.seat, move, events);
    }
    if (state.ranks[seat] == 1) ++wins;
  }
  return 100.0 * wins / games;
}

TEST(LudoBot, GentleCapturesElseEntersElseMovesTheRearmost) {
  EXPECT_EQ(choice(1, "y.24/4.y 0 move:6"), "t2");
  EXPECT_EQ(choice(1, "y.23/4.y 0 move:6"), "enter");
  EXPECT_EQ(choice(1, "23.9/4.y 0 move:3"), "t2");
}

TEST(LudoBot, BetterLevelsCaptureAndFlee) {
  for (const int level : {2, 3}) {
    EXPECT_EQ(choice(level, "2.12/40.y 0 move:2"), "t2") << "captures at level " << level;
    EXPECT_EQ(choice(level, "2.45/16.y 0 move:2"), "t2") << "flees to a star at level " << level;
  }
}

TEST(LudoBot, GentleAndCarefulAreFarApart) {
  EXPECT_LT(win_rate(1, random_mover, 200), 12);
  EXPECT_GT(win_rate(2, random_mover, 200), 65);
}

TEST(SlowLudoBot, GentleAndCarefulMatchTheCheckValues) {
  EXPECT_NEAR(win_rate(1, random_mover, 20'000), 5, 1);
  EXPECT_NEAR(win_rate(2, random_mover, 20'000), 76, 1.5);
}

TEST(SlowLudoBot, SharpWinsThreeGamesInFourAgainstRandomMovers) {
  EXPECT_GE(win_rate(3, random_mover, 2'000), 75);
}

TEST(SlowLudoBot, SharpWinsMoreThanItsShareAgainstCareful) {
  EXPECT_GT(win_rate(3, 2, 4'000), 25);
}

}  // namespace
}  // namespace ply::ludo
