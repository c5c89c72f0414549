#include <gmock/gmock.h>

#include "games/chess/tests/playing.hpp"
#include "tests/support/api_bot.hpp"

namespace ply::chess {
namespace {

using testing::ApiBot;
using ::testing::HasSubstr;

/// White can take Black's queen with Nxh4.
constexpr std::string_view queen_hangs = "e4 e5 Nf3 Qh4";
constexpr int expert_level = 7;

std::string weights_all(int value) {
  Weights weights;
  weights.values.fill({value, value});
  return weights.text();
}

Weights with_queens_a_burden() {
  Weights weights = EvalModel::built_in().weights;
  weights.values[Weights::material + int{queen}] = {-900, -900};
  return weights;
}

TEST(ChessWeights, LoadedWeightsChangeOnlyThatBot) {
  ApiBot bot("chess", queen_hangs);
  const std::string built_in = bot.best(expert_level);
  EXPECT_THAT(built_in, HasSubstr("f3h4"));
  ASSERT_EQ(bot.load_weights(with_queens_a_burden().text()), "ok");
  EXPECT_THAT(bot.best(expert_level), ::testing::Not(HasSubstr("f3h4")));
  EXPECT_EQ(ApiBot("chess", queen_hangs).best(expert_level), built_in);
  ASSERT_EQ(bot.load_weights(EvalModel::built_in().weights.text()), "ok");
  EXPECT_EQ(bot.best(expert_level), built_in);
}

TEST(ChessWeights, TheTopLevelTakesANetworkAndForgetsItsEarlierSearches) {
  const Rules rules;
  const auto search = [&](Bot& bot) {
    Budget budget(5'000);
    const Variation best = bot.think(rules.start(), Bot::top_level, budget, {});
    return std::pair{best.score, best.moves};
  };
  Bot used(rules);
  Bot fresh(rules);
  const auto built_in = search(used);
  must(used.load_weights(Net().text()));
  must(fresh.load_weights(Net().text()));
  const auto without_network = search(fresh);
  EXPECT_NE(without_network, built_in);
  EXPECT_EQ(search(used), without_network);
}

TEST(ChessWeights, OtherTextsAreRefusedAndChangeNothing) {
  ApiBot bot("chess", queen_hangs);
  const std::string built_in = bot.best(expert_level);
  for (const std::string& text : std::vector<std::string>{
           "", "weights", weights_all(1) + "1", weights_all(Weights::max_value + 1),
           weights_all(std::numeric_limits<int>::min()), "256" + Net().text().substr(1)}) {
    EXPECT_EQ(bot.load_weights(text), "bad_weights") << text.substr(0, 20);
  }
  EXPECT_EQ(bot.best(expert_level), built_in);
}

TEST(ChessWeights, TheLargestWeightsStillGiveALegalMove) {
  const Rules rules;
  const State state = state_of(rules, "qqqk4/qqq5/pppppppp/8/8/8/PPP5/1K6 w");
  for (const int value : {Weights::max_value, -Weights::max_value}) {
    Bot bot(rules);
    Random random(1);
    must(bot.load_weights(weights_all(value)));
    const Move move = bot_move(rules, bot, state, Bot::top_level, random, 5'000);
    EXPECT_EQ(code_of(rules.check(state, 0, move)), "ok");
  }
}

}  // namespace
}  // namespace ply::chess
