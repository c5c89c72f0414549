#include <gmock/gmock.h>

#include "games/gomoku/tests/playing.hpp"
#include "tests/support/api_bot.hpp"

namespace ply::gomoku {
namespace {

using testing::ApiBot;

constexpr std::string_view quiet_opening = "h8 i9 h9 h10";
constexpr int hard_level = 4;

std::string weights_all(int value) {
  Weights weights;
  weights.values.fill(value);
  return weights.text();
}

TEST(GomokuWeights, LoadedWeightsChangeOnlyThatBot) {
  ApiBot bot("gomoku", quiet_opening);
  const std::string built_in = bot.best(hard_level);
  ASSERT_EQ(bot.load_weights(weights_all(0)), "ok");
  EXPECT_NE(bot.best(hard_level), built_in);
  EXPECT_EQ(ApiBot("gomoku", quiet_opening).best(hard_level), built_in);
  ASSERT_EQ(bot.load_weights(Weights::built_in().text()), "ok");
  EXPECT_EQ(bot.best(hard_level), built_in);
}

TEST(GomokuWeights, TheTopLevelForgetsItsEarlierSearches) {
  const Rules rules = rules_with();
  const auto search = [&](Bot& bot) {
    Budget budget(5'000);
    Random random(1);
    const ScoredPoint best = bot.think(after(rules, quiet_opening), top_level, budget, random);
    return std::pair{best.point, best.score};
  };
  Bot used(rules);
  Bot fresh(rules);
  search(used);
  must(used.load_weights(weights_all(0)));
  must(fresh.load_weights(weights_all(0)));
  EXPECT_EQ(search(used), search(fresh));
}

TEST(GomokuWeights, OtherTextsAreRefusedAndChangeNothing) {
  ApiBot bot("gomoku", quiet_opening);
  const std::string built_in = bot.best(hard_level);
  for (const std::string& text : std::vector<std::string>{
           "", "weights", weights_all(1) + "1", weights_all(Weights::max_value + 1),
           weights_all(std::numeric_limits<int>::min())}) {
    EXPECT_EQ(bot.load_weights(text), "bad_weights") << text.substr(0, 20);
  }
  EXPECT_EQ(bot.best(hard_level), built_in);
}

TEST(GomokuWeights, TheLargestWeightsStillGiveALegalMove) {
  const Rules rules = rules_with("size=20,rule=renju");
  const State state = after(rules, quiet_opening);
  for (const int value : {Weights::max_value, -Weights::max_value, Weights::max_value / 6}) {
    Bot bot(rules);
    Random random(1);
    must(bot.load_weights(weights_all(value)));
    for (int level = 1; level <= top_level; ++level) {
      const Move move = bot_move(rules, bot, state, level, random, 2'000);
      EXPECT_EQ(code_of(rules.check(state, 0, move)), "ok") << value << " at level " << level;
    }
  }
}

}  // namespace
}  // namespace ply::gomoku
