#include "engine/search/monte_carlo.hpp"

#include <gmock/gmock.h>

#include <set>

#include "engine/tests/minimax.hpp"

namespace ply::testing {
namespace {

struct CoinPlayout {
  const Coins& rules;

  std::optional<Seat> operator()(Coins::State state, Random& random) const {
    while (!rules.turn(state).is_over()) {
      state =
          after_taking(rules, state, random.percent(50) ? Coins::Move::left : Coins::Move::right);
    }
    if (state.money[0] == state.money[1]) return std::nullopt;
    return state.money[0] > state.money[1] ? 0 : 1;
  }
};

using CoinSearch = MonteCarlo<Coins, CoinPlayout>;

/// A row that is too long for a small search to prove.
Coins long_row() {
  std::vector<int> row(40);
  Random random(4);
  for (int& coin : row) coin = 2 + 2 * random.below(3);
  return Coins(std::move(row));
}

CoinSearch searched(const Coins& rules, Budget& budget, std::uint32_t max_nodes = 100'000) {
  CoinSearch search(rules, {rules}, max_nodes);
  Random random(1);
  search.restart(rules.start());
  search.search(budget, random);
  return search;
}

int sign_of(Score score) {
  return std::clamp(score, -1, 1);
}

TEST(MonteCarlo, ProvesWhatMinimaxFindsAndPlaysAMoveThatKeepsIt) {
  check_property(500, [] {
    const Coins rules = any_row();
    Budget budget;
    const CoinSearch search = searched(rules, budget);
    const Score truth = minimax(rules, rules.start(), 14, 0);
    if (const auto proof = search.proof()) {
      RC_ASSERT(sign_of(*proof) == sign_of(truth));
      // The proven win may be longer than the shortest win, but never shorter.
      RC_ASSERT(std::abs(*proof) <= std::abs(truth));
    } else {
      RC_ASSERT(std::ranges::count_if(search.moves(), &CoinSearch::Node::is_lost) == 1);
    }
    Random random(2);
    const auto next = after_taking(rules, rules.start(), search.best(random, 90));
    RC_ASSERT(sign_of(minimax(rules, next, 14, 1)) == sign_of(truth));
  });
}

TEST(MonteCarlo, TakesAnImmediateWinWithNoBudget) {
  const Coins rules({2, 2, 2, 8});
  Budget nothing(0);
  const CoinSearch search = searched(rules, nothing);
  Random random(1);
  EXPECT_EQ(search.proof(), win_in(1));
  EXPECT_EQ(search.best(random), Coins::Move::right);
}

TEST(MonteCarlo, PrefersTheBetterMoveWithoutAProofAndStopsOnceItCannotBeCaught) {
  std::vector<int> row(41, 2);
  row[20] = 4;
  row.back() = 30;
  const Coins rules(row);
  Budget budget(400);
  const CoinSearch search = searched(rules, budget);
  Random random(1);
  EXPECT_EQ(search.proof(), std::nullopt);
  EXPECT_EQ(search.best(random), Coins::Move::right);
  EXPECT_EQ(search.visits(), budget.used());
  EXPECT_GT(budget.left(), 0);
  EXPECT_GT(search.moves()[1].visits, search.moves()[0].visits + budget.left());
}

TEST(MonteCarlo, ChoosesAtRandomAmongEqualMoves) {
  const Coins rules({2, 2});
  Budget budget;
  const CoinSearch search = searched(rules, budget);
  EXPECT_EQ(search.proof(), 0);
  std::set<Coins::Move> chosen;
  Random random(1);
  for (int attempt = 0; attempt < 20; ++attempt) chosen.insert(search.best(random));
  EXPECT_EQ(chosen.size(), 2);
}

TEST(MonteCarlo, ASearchAtEveryMoveNeverGivesAwayAResult) {
  check_property(200, [] {
    const Coins rules = any_row();
    CoinSearch search(rules, {rules});
    Random random(3);
    Coins::State state = rules.start();
    const int truth = sign_of(minimax(rules, state, 14, 0));
    while (!rules.turn(state).is_over()) {
      Budget budget;
      search.restart(state);
      search.search(budget, random);
      state = after_taking(rules, state, search.best(random));
      RC_ASSERT(sign_of(minimax(rules, state, 14, 0)) == truth);
    }
  });
}

TEST(MonteCarlo, AFullTreeStopsGrowingAndGoesOnSearching) {
  const Coins rules = long_row();
  Budget budget(2'000);
  const CoinSearch search = searched(rules, budget, 21);
  EXPECT_EQ(search.size(), 21);
  EXPECT_GE(search.visits(), 1'000);
}

}  // namespace
}  // namespace ply::testing
