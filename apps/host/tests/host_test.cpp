#include <gmock/gmock.h>

#include "apps/host/dice.hpp"
#include "apps/host/file_writer.hpp"
#include "apps/host/files.hpp"
#include "apps/host/texts.hpp"
#include "engine/core/text.hpp"
#include "engine/match/record_json.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"
#include "tests/support/scratch.hpp"

namespace ply::testing {
namespace {

TEST(Dice, DrawsAreThoseOfTheSharedVectors) {
  const Json vectors =
      must(parse_json(contents_of(PLYBOARD_SOURCE_DIR "/tests/dice_vectors.json")));
  ASSERT_FALSE(vectors.as_array().empty());
  for (const Json& vector : vectors.as_array()) {
    const auto number = must(from_json<std::uint64_t>(vector.at("n")));
    EXPECT_EQ(to_json(draw_of(must(from_json<DiceKey>(vector)), number)), vector.at("draw"));
  }
}

TEST(Dice, OnlySeededKeysRepeat) {
  EXPECT_EQ(seeded_dice_key(7), seeded_dice_key(7));
  EXPECT_NE(seeded_dice_key(7), seeded_dice_key(8));
  EXPECT_NE(secret_dice_key(), secret_dice_key());
}

TEST(Files, AreReadUpToTheLimit) {
  const Scratch scratch;
  const std::string bytes(100'000, '\0');
  EXPECT_EQ(must(read_file(scratch.write("file", bytes), bytes.size())), bytes);
  EXPECT_EQ(code_of(read_file(scratch.path("file"), bytes.size() - 1)), "too_large");
  EXPECT_EQ(code_of(read_file("/dev/zero", bytes.size())), "too_large");
  EXPECT_EQ(code_of(read_file(scratch.path("missing"), 1)), "cannot_read");
  EXPECT_EQ(code_of(read_file(scratch.path(""), 1)), "cannot_read");
}

TEST(Files, WritingKeepsLinksAndPermissionsAndLeavesNoTemporaryFile) {
  namespace fs = std::filesystem;
  const Scratch scratch;
  const std::string file = scratch.write("file", "first");
  const auto only_owner = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, only_owner);
  must(write_file(file, "second"));
  EXPECT_EQ(contents_of(file), "second");
  EXPECT_EQ(fs::status(file).permissions(), only_owner);

  fs::create_symlink(file, scratch.path("link"));
  must(write_file(scratch.path("link"), "third"));
  EXPECT_EQ(contents_of(file), "third");
  EXPECT_EQ(code_of(write_file(scratch.path("missing/file"), "")), "cannot_write");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("")), {}), 2);
}

TEST(Texts, ErrorGivesItsPlaceAndThenItsCause) {
  const Error error{"no_solver", {{"game", "{game}"}}, {"seat", {{"number", 1}}}};
  EXPECT_EQ(Texts().error(error), "seat 1: {game} has no solver");
  EXPECT_EQ(Texts().error({"unheard_of"}), "unheard_of");
}

TEST(Texts, EventsNameTheirSeatsOrAreSilent) {
  const std::string id(registered_games().front().info.id);
  const AnyMatch match = must(AnyMatch::open(registered_games(), {.game = id}));
  const Texts texts(match);
  const std::string name = texts.find("seat." + std::string(match.position().seat_name(1))).value();
  EXPECT_EQ(texts.event({{"type", "resigned"}, {"seat", 1}}), name + " resigns.");
  EXPECT_EQ(texts.event({{"type", "unheard_of"}, {"seat", 1}}), std::nullopt);
}

}  // namespace
}  // namespace ply::testing
