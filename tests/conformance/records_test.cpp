#include <boost/json/serialize.hpp>
#include <filesystem>

#include "engine/match/match_json.hpp"
#include "engine/match/record_json.hpp"
#include "tests/conformance/conformance.hpp"
#include "tests/support/scratch.hpp"

namespace ply::testing {
namespace {

std::string state_of(const AnyMatch& match) {
  return boost::json::serialize(to_json(snapshot_json(match))) + match.position().diagram();
}

AnyMatch reloaded(std::string_view text) {
  return must(AnyMatch::replay(registered_games(), must(parse_record(text))));
}

TEST_P(Conformance, RecordReloadsToTheSameState) {
  for_matches(3, [](AnyMatch& match, Random& random) {
    play_into_the_game(match, random);
    if (match.undo_target() && random.percent(50)) must(match.undo());
    for (int ply = random.below(50); ply > 0 && !match.turn().is_over(); --ply) {
      play_at_random(match, random);
    }
    const AnyMatch copy = reloaded(record_text(match));
    RC_ASSERT(copy.record() == match.record());
    RC_ASSERT(state_of(copy) == state_of(match));
  });
}

TEST_P(Conformance, UndoThenRedoChangesNothing) {
  for_matches(3, [](AnyMatch& match, Random& random) {
    play_into_the_game(match, random);
    play_at_random(match, random);
    const Record record = match.record();
    const std::string state = state_of(match);

    int undone = 0;
    for (; undone < 3 && match.undo_target(); ++undone) {
      Record shorter = record;
      shorter.entries.resize(*match.undo_target());
      must(match.undo());
      const AnyMatch earlier = must(AnyMatch::replay(registered_games(), shorter));
      RC_ASSERT(match.position().view() == earlier.position().view());
    }
    for (; undone > 0; --undone) must(match.redo());
    RC_ASSERT(match.record() == record);
    RC_ASSERT(state_of(match) == state);
  });
}

TEST_P(Conformance, FixturesReplayToTheirExpectedEnds) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(PLYBOARD_GAMES_DIR) / game().info.id / "fixtures";
  int fixtures = 0;
  for (const auto& file : fs::directory_iterator(folder)) {
    fs::path path = file.path();
    if (path.extension() != ".json") continue;
    SCOPED_TRACE(path.string());
    const AnyMatch match = reloaded(contents_of(path));
    EXPECT_EQ(&match.game(), &game());
    EXPECT_TRUE(match.turn().is_over());

    const JsonObject shown = to_json(position_json(match.line())).as_object();
    JsonObject end;
    for (const char* key : {"result", "plies", "position"}) end[key] = shown.at(key);
    EXPECT_EQ(Json(end), must(parse_json(contents_of(path.replace_extension(".expected")))));
    ++fixtures;
  }
  EXPECT_GT(fixtures, 0);
}

}  // namespace
}  // namespace ply::testing
