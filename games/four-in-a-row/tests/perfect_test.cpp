#include <gmock/gmock.h>

#include <iostream>
#include <map>

#include "games/four-in-a-row/bot/book.hpp"
#include "games/four-in-a-row/tests/playing.hpp"

namespace ply::four_in_a_row {
namespace {

constexpr int perfect = 6;

struct Reply {
  Move move;
  bool is_guess;
};

Reply perfect_reply(const Rules& rules, const State& state, Random& random,
                    std::optional<std::int64_t> nodes = std::nullopt) {
  Budget budget(nodes.value_or(Bot::levels(rules).back().nodes));
  const Move move = Bot(rules).choose(state, state.to_move, perfect, budget, random);
  return {move, budget.is_inexact()};
}

/// The opponent is a random player or one of the lower levels, by the number of the game. The
/// levels play 10% of their moves at random.
Move varied_move(const Rules& rules, const State& state, int game, Random& random) {
  const int level = game % perfect;
  if (level == 0 || random.percent(10)) return random.pick(legal_moves(rules, state));
  return bot_move(rules, state, level, random);
}

/// 1 for a win of the side to move, 0 for a draw and -1 for a loss, by search alone.
int outcome(Solver& solver, const Rules& rules, const State& state) {
  if (rules.turn(state).is_over()) return state.winner ? -1 : 0;
  Budget budget;
  const Proof proof = solver.prove(state, ProofGoal::outcome, budget);
  return static_cast<int>(proof.is_won()) - static_cast<int>(proof.is_lost());
}

void expect_wins_as_first(int games) {
  const auto rules = make_rules<Rules>();
  Random random(games);
  for (int game = 0; game < games; ++game) {
    State state = rules.start();
    while (!rules.turn(state).is_over()) {
      const Reply reply = state.to_move == 0
                              ? perfect_reply(rules, state, random)
                              : Reply{varied_move(rules, state, game, random), false};
      ASSERT_FALSE(reply.is_guess) << rules.position_text(state);
      state = after(rules, state, reply.move);
    }
    ASSERT_EQ(state.winner, 0) << rules.position_text(state);
  }
}

TEST(FourInARowBook, ALineCoversTranspositionsAndMirrorImages) {
  const auto rules = make_rules<Rules>();
  const Book book = Book::parse("123 2 -2 -1\n").value();
  EXPECT_EQ(book.find(after(rules, "123")), (Proof{-2, -1, Move{1}}));
  EXPECT_EQ(book.find(after(rules, "321")), (Proof{-2, -1, Move{1}}));
  EXPECT_EQ(book.find(after(rules, "765")), (Proof{-2, -1, Move{5}}));
  EXPECT_EQ(book.find(after(rules, "213")), std::nullopt);
}

TEST(FourInARowBook, RefusesADamagedLine) {
  for (const char* text : {"44 4 1", "48 4 1 1", "44 9 1 1", "4444444 1 1 1", "44 4 one 1"}) {
    EXPECT_FALSE(Book::parse(text)) << text;
  }
}

TEST(FourInARowBook, StartsInTheCentreAndKnowsThatItWins) {
  const Proof proof = Book::shipped().find(make_rules<Rules>().start()).value();
  EXPECT_EQ(proof.move, Move{3});
  EXPECT_TRUE(proof.is_won());
}

TEST(FourInARowPerfect, HasThatNameOnlyOnTheBoardOfTheBook) {
  EXPECT_EQ(Bot::levels(board_of_size(7, 6)).back().name, "perfect");
  EXPECT_EQ(Bot::levels(board_of_size(8, 7)).back().name, "master");
}

TEST(FourInARowPerfect, MarksAMoveThatItCouldNotProveAsAGuess) {
  const auto rules = make_rules<Rules>();
  Random random(1);
  EXPECT_TRUE(perfect_reply(rules, after(rules, "1177"), random, 1'000).is_guess);
  EXPECT_FALSE(perfect_reply(rules, after(rules, "44"), random, 1'000).is_guess);
  EXPECT_FALSE(perfect_reply(rules, after(rules, "112233"), random, 1'000).is_guess);
}

TEST(FourInARowPerfect, WinsWhenItStarts) {
  expect_wins_as_first(3);
}

TEST(SlowFourInARowPerfect, WinsWhenItStarts) {
  expect_wins_as_first(120);
}

TEST(SlowFourInARowPerfect, MissesNoWinOrDrawWhenItIsSecond) {
  const auto rules = make_rules<Rules>();
  Solver solver(rules, 512 * Solver::megabyte);
  std::map<std::uint64_t, int> known;
  const auto outcome_of = [&](const State& state) {
    const auto [entry, is_new] = known.try_emplace(Book::key(state));
    if (is_new) entry->second = outcome(solver, rules, state);
    return entry->second;
  };
  Random random(5);
  int replies = 0;
  int guesses = 0;
  for (int game = 0; game < 200; ++game) {
    State state = after(rules, rules.start(), varied_move(rules, rules.start(), game, random));
    while (!rules.turn(state).is_over()) {
      const Reply reply = perfect_reply(rules, state, random);
      const State next = after(rules, state, reply.move);
      // A move that keeps a win needs no second proof.
      if (const int kept = -outcome_of(next); kept < 1) {
        EXPECT_EQ(kept, outcome_of(state)) << rules.position_text(state);
      }
      ++replies;
      guesses += static_cast<int>(reply.is_guess);
      if (rules.turn(next).is_over()) break;
      state = after(rules, next, varied_move(rules, next, game, random));
    }
  }
  std::cout << replies << " replies, of which " << guesses << " were estimates\n";
}

}  // namespace
}  // namespace ply::four_in_a_row
