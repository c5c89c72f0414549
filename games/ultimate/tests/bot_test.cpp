#include "games/ultimate/bot.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "games/ultimate/bot/playout.hpp"
#include "games/ultimate/tests/playing.hpp"
#include "tests/support/bot_match.hpp"

namespace ply::ultimate {
namespace {

using testing::bot_strategy;
using testing::lies_within;
using testing::play_match;

constexpr int top_level = 6;

/// Wins the game or a small board if it can, and tries not to let the opponent do either.
Move careful_childs_move(const Rules& rules, const State& state, Random& random) {
  const auto gain = [&](const State& before, Move move) {
    const Bitboard boards = after(before, move).won[before.to_move];
    if (has_line(boards)) return 100;
    return boards == before.won[before.to_move] ? 0 : 10;
  };
  std::vector<Move> best;
  int highest = -1'000;
  for (const Move move : legal_moves(rules, state)) {
    const State next = after(state, move);
    int given = 0;
    for (const Move reply : legal_moves(rules, next)) given = std::max(given, gain(next, reply));
    const int score = 2 * gain(state, move) - given;
    if (score > highest) best.clear();
    highest = std::max(highest, score);
    if (score == highest) best.push_back(move);
  }
  return random.pick(best);
}

Move bot_move(const Rules& rules, Bot& bot, const State& state, int level, Random& random) {
  Budget budget(Bot::levels(rules)[level - 1].nodes);
  return bot.choose(state, state.to_move, level, budget, random);
}

/// The moves that new bots of a level choose, one for each seed below `seeds`.
std::set<std::string> choices(const Rules& rules, const State& state, int level, int seeds) {
  std::set<std::string> names;
  for (int seed = 0; seed < seeds; ++seed) {
    Bot bot(rules);
    Random random(seed);
    names.insert(name_of(bot_move(rules, bot, state, level, random)));
  }
  return names;
}

TEST(UltimateBot, EveryLevelWinsTheGameRatherThanAnotherBoard) {
  const State state = position_with(".......xx", "a1 b1 a9 b9");
  for (int level = 1; level <= top_level; ++level) {
    EXPECT_THAT(choices(make_rules<Rules>(), state, level, 10), ::testing::ElementsAre("c1"));
  }
}

TEST(UltimateBot, OnlyWeakLevelsGrabABoardAtThePriceOfTheGame) {
  // c1 wins a board, and sends O to where it completes the right-hand column.
  State state = position_with("..o..o...", "a1 b1", "g1 h1");
  state.send_to(0);
  const auto rules = make_rules<Rules>();
  EXPECT_TRUE(choices(rules, state, 2, 20).contains("c1"));
  EXPECT_FALSE(choices(rules, state, 5, 5).contains("c1"));
}

TEST(UltimateBot, PlayoutsFollowTheTiebreak) {
  const State state = position_with("ox#xo#.#x", "a1 c1 a2 b3", "b1 b2 c2 a3");
  const auto without = make_rules<Rules>();
  const auto with = make_rules<Rules>("tiebreak=true");
  Random random(1);
  EXPECT_EQ(Playout(without)(state, random), std::nullopt);
  EXPECT_EQ(Playout(with)(state, random), 0);
}

TEST(UltimateBot, OpeningsVaryWithTheSeed) {
  EXPECT_GT(choices(make_rules<Rules>(), State{}, 3, 10).size(), 3);
}

TEST(UltimateBot, TopLevelReusesItsTreeAfterAWeakerLevelAnswers) {
  const auto rules = make_rules<Rules>();
  Bot bot(rules);
  Random random(1);
  State state = after(rules, State{}, "e5");
  state.play(bot_move(rules, bot, state, top_level, random));
  state.play(bot_move(rules, bot, state, 3, random));

  Budget nothing(0);
  bot.choose(state, state.to_move, top_level, nothing, random);
  EXPECT_GT(bot.top_search().visits(), 0);
}

TEST(UltimateBot, TopLevelPlaysByALoadedNetworkAndKeepsItAfterABadOne) {
  const auto rules = make_rules<Rules>();
  Bot bot(rules);
  const auto has_opinion = [&] {
    Budget budget(20);
    Random random(1);
    bot.choose(rules.start(), 0, top_level, budget, random);
    return std::ranges::any_of(bot.top_search().moves(),
                               [](const auto& node) { return node.score != 0; });
  };
  EXPECT_TRUE(has_opinion());
  const std::string zeros = Net().text();
  must(bot.load_weights(zeros));
  EXPECT_FALSE(has_opinion());
  for (const std::string& text : {std::string(), zeros + "0", "99" + zeros, "x" + zeros}) {
    EXPECT_EQ(bot.load_weights(text), fail("bad_weights", {{"game", "ultimate"}}));
  }
  EXPECT_FALSE(has_opinion());
  must(bot.load_weights(shipped_network().text()));
  EXPECT_TRUE(has_opinion());
}

TEST(UltimateBot, LowerLevelsChooseAsANewBotWouldWhateverCameBefore) {
  const auto rules = make_rules<Rules>();
  Bot warm(rules);
  State state;
  for (int ply = 0; ply < 24; ++ply) {
    const int level = 1 + ply / 2 % top_level;
    Random random(ply);
    Random same(ply);
    Budget budget(300);
    Budget as_much(300);
    const Move move = warm.choose(state, state.to_move, level, budget, random);
    const Move added = Bot(rules).choose(state, state.to_move, level, as_much, same);
    EXPECT_TRUE(level == top_level || move == added) << "ply " << ply;
    state.play(move);
  }
}

TEST(UltimateBot, BeginnerLosesToACarefulChild) {
  const auto rules = make_rules<Rules>();
  const auto child = [&](const State& state, Seat /*seat*/, Random& random) {
    return careful_childs_move(rules, state, random);
  };
  const auto results = play_match<Rules>(rules, bot_strategy<Bot>(rules, 1), child,
                                         {.games = 200, .random_plies = 4});
  EXPECT_THAT(results.score(), lies_within(0, 31));
}

/// The top level has no upper bound, because it should be as strong as possible. It plays with a
/// twentieth of its nodes here, which saves an hour.
TEST(SlowUltimateBot, EachLevelBeatsTheOneBelowButNotAlways) {
  const auto rules = make_rules<Rules>();
  for (int level = 2; level <= top_level; ++level) {
    const auto results =
        play_match(rules, bot_strategy<Bot>(rules, level, 7'500),
                   bot_strategy<Bot>(rules, level - 1), {.games = 200, .random_plies = 4});
    EXPECT_THAT(results.score(), lies_within(70, level < top_level ? 98 : 100)) << level;
  }
}

}  // namespace
}  // namespace ply::ultimate
