#include "games/ultimate/protocols/codingame.hpp"

#include <gmock/gmock.h>

#include "games/registry.hpp"
#include "tests/support/rules.hpp"
#include "tests/support/scripted_channel.hpp"

namespace ply::ultimate {
namespace {

AnyMatch codingame_match(std::string_view options, std::string_view moves) {
  Header header{.game = "ultimate"};
  header.options = testing::must(parse_settings(options));
  AnyMatch match = testing::must(AnyMatch::open(registered_games(), header));
  testing::must(match.play_all(moves));
  return match;
}

/// Each reading takes a long time, so that a search soon ends.
double fast_clock() {
  return 100 * testing::ticking_clock();
}

TEST(CodinGameEngine, PlaysOneOfTheOfferedMovesUntilTheManagerSendsAnIllegalOne) {
  testing::ScriptedChannel manager("-1 -1|1|4 4|3 3|2|0 0|1 1|4 4|1|0 1");
  serve_codingame(manager, {fast_clock});
  EXPECT_THAT(manager.received(), ::testing::ElementsAre("4 4", ::testing::AnyOf("0 0", "1 1")));
}

TEST(CodinGameManager, LeadsTheEngineThroughAnOpeningAndCountsRowsFromTheTop) {
  testing::ScriptedChannel engine("4 4|0 1 a remark");
  const auto move =
      codingame_client(engine, fast_clock)(codingame_match("tiebreak=true", "e5 d6"), {100});
  EXPECT_EQ(testing::must(move), "b9");
  EXPECT_THAT(engine.received(),
              ::testing::ElementsAre("-1 -1\n1\n4 4", ::testing::StartsWith("3 3\n9\n")));
}

TEST(CodinGameManager, NamesTheCauseOfAFailure) {
  const auto failure_of = [](std::string_view lines) {
    testing::ScriptedChannel engine(lines);
    return testing::code_of(
        codingame_client(engine, fast_clock)(codingame_match("tiebreak=true", "e5 d6"), {100}));
  };
  EXPECT_EQ(failure_of("0 0"), "codingame_opening");
  EXPECT_EQ(failure_of("4 4|9 0"), "engine_said");
  EXPECT_EQ(testing::code_of(check_for_codingame(codingame_match("", ""))), "codingame_setup");
}

}  // namespace
}  // namespace ply::ultimate
