#include <gmock/gmock.h>

#include <boost/json/serialize.hpp>

#include "engine/match/record_json.hpp"
#include "engine/tests/race.hpp"

namespace ply::testing {
namespace {

AnyMatch eventful_match() {
  AnyMatch match =
      must(AnyMatch::open(race::games(), {.game = "race",
                                          .options = {{"goal", "7"}},
                                          .seats = {{.name = "Zoë \"Z\""}, {BotPlayer{2}}, {}},
                                          .dice = DiceKey{{1, 2, 3}, "salt"}}));
  must(match.play_all("roll 2 walk 0@take-back-to:2 0@cheer 2@resign roll"));
  must(match.append(must(match.entry_for({}))));
  return match;
}

Expected<AnyMatch> loaded(std::string_view text, Games games = race::games()) {
  const auto record = parse_record(text);
  if (!record) return failure(record);
  return AnyMatch::replay(games, *record);
}

/// The error from an eventful record with one member replaced.
Error error_with(std::string_view key, std::string_view json) {
  JsonObject record = to_json(record_json(eventful_match())).as_object();
  record[key] = must(parse_json(json));
  const auto match = loaded(boost::json::serialize(record));
  return match ? Error{"ok"} : match.error();
}

Error at_field(const char* code, const char* path) {
  return {code, {}, {"field", {{"field", path}}}};
}

TEST(Record, RoundTripsThroughItsText) {
  const AnyMatch match = eventful_match();
  const std::string text = record_text(match);
  EXPECT_EQ(must(parse_record(text)), match.record());
  EXPECT_EQ(record_text(must(loaded(text))), text);
  EXPECT_EQ(must(parse_json(text)), Json(to_json(record_json(match))));
}

TEST(Record, SurvivesAnEditor) {
  const std::string text = "\uFEFF// A game.\r\n" + record_text(eventful_match()) + "\r\n\x1A";
  EXPECT_EQ(must(parse_record(text)), eventful_match().record());
  EXPECT_EQ(error_with("comment", R"("members that are not known are ignored")").code, "ok");
}

TEST(Record, SurvivesACodeFence) {
  const AnyMatch match = race::after("walk");
  EXPECT_EQ(must(parse_record("```json\r\n" + record_text(match) + "```\r\n")), match.record());
}

TEST(Record, SurvivesOtherSpellingsOfItsValues) {
  EXPECT_EQ(error_with("options", R"({"goal": 7.0})").code, "ok");
  EXPECT_EQ(error_with("options", R"({"goal": 7.5})").code, "option_range");
  EXPECT_EQ(must(from_json<ActorJson>("Chance ")).value, chance_actor);
  EXPECT_EQ(must(from_json<HeaderJson>(JsonObject{{"tags", "Event=Final"}})).tags,
            (Settings{{"Event", "Final"}}));
  EXPECT_EQ(error_with("entries", R"([{"actor": 0, "move": "walk", "left_ms": 0.5}])").code, "ok");
}

TEST(Record, CutOffAtAnyByteIsRefusedAsSuch) {
  const std::string text = record_text(eventful_match());
  EXPECT_EQ(code_of(loaded("")), "empty_file");
  for (std::size_t size = 1; size <= text.rfind('}'); ++size) {
    const auto match = loaded(text.substr(0, size));
    ASSERT_EQ(code_of(match), "cut_off") << size;
    EXPECT_EQ(match.error().place.code, "line_column");
  }
}

TEST(Record, DamagedTextIsPlacedByLineAndColumn) {
  EXPECT_EQ(loaded("{\n  \"game\": ?}").error(),
            (Error{"not_json", {}, {"line_column", {{"line", 2}, {"column", 11}}}}));
  EXPECT_EQ(code_of(loaded(record_text(eventful_match()) + "{}")), "not_json");
  for (const char* other : {"{}", "[]", "3", R"({"format": "pgn"})"}) {
    EXPECT_EQ(code_of(loaded(other)), "not_a_record") << other;
  }
}

TEST(Record, DamagedValueIsPlacedByItsPath) {
  EXPECT_EQ(error_with("revision", "null"), at_field("missing", "revision"));
  EXPECT_EQ(error_with("revision", "1.5"), at_field("not_number", "revision"));
  EXPECT_EQ(error_with("options", "[]"), at_field("not_object", "options"));
  EXPECT_EQ(error_with("seats", "[{}]"), at_field("missing", "seats[0].player"));
  EXPECT_EQ(error_with("dice", R"({"seed": "12"})"), at_field("not_256_bits", "dice.seed"));
  EXPECT_EQ(error_with("entries", "{}"), at_field("not_list", "entries"));
  EXPECT_EQ(error_with("entries", R"([{"actor": -1, "move": "1"}])"),
            at_field("not_actor", "entries[0].actor"));
  EXPECT_EQ(error_with("entries", R"([{"actor": 0, "move": 1}])"),
            at_field("not_text", "entries[0].move"));
}

TEST(Record, IllegalEntryIsPlacedByItsNumber) {
  EXPECT_EQ(
      error_with("entries", R"([{"actor": 0, "move": "walk"}, {"actor": "chance", "move": "1"}])"),
      (Error{"not_chances_turn", {}, {"entry", {{"number", 2}, {"move", "1"}}}}));
}

TEST(Record, WithAnyOneByteChangedIsRefusedOrIsStillValid) {
  const std::string text = record_text(eventful_match());
  int refused = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    for (const char byte : {'\0', '9', '"', '\xFF'}) {
      std::string damaged = text;
      damaged[index] = byte;
      if (const auto match = loaded(damaged)) {
        EXPECT_EQ(must(loaded(record_text(*match))).record(), match->record());
      } else {
        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 2 * text.size());
}

TEST(Record, FromANewerVersionIsRefusedBeforeItsFormIsJudged) {
  EXPECT_EQ(loaded(R"({"format": "plyboard-record", "version": 3, "game": []})").error(),
            (Error{"newer_record", {{"version", 3}, {"known", 2}}}));
}

TEST(Record, LimitsOfSizeAndDepthHold) {
  EXPECT_EQ(code_of(loaded(std::string(max_json_bytes + 1, ' '))), "too_large");
  EXPECT_EQ(code_of(loaded(std::string(100'000, '['))), "too_deep");
}

TEST(Record, LongestLogLoadsAndOneMoreEntryIsRefused) {
  AnyMatch match = race::after("");
  while (match.entries().size() < max_entries) must(match.append({1, "cheer"}));
  EXPECT_EQ(code_of(match.play("walk")), "too_many_entries");

  Json json = to_json(record_json(match));
  EXPECT_EQ(must(read_record(json)).entries.size(), max_entries);
  json.at("entries").as_array().emplace_back(to_json(entry_json({0, "walk"})));
  EXPECT_EQ(code_of(read_record(json)), "too_many_entries");
}

TEST(Revisions, OldRecordReplaysUnderItsOwnRules) {
  AnyMatch old = must(AnyMatch::open(race::games<1>(), {"race", {}, {{"goal", "2"}}}));
  must(old.play_all("roll 3"));
  ASSERT_EQ(old.result(), (Result{{1, 2}, "furthest"}));

  const AnyMatch replayed = must(loaded(record_text(old), race::games<2>()));
  EXPECT_EQ(replayed.result(), old.result());
  EXPECT_EQ(record_text(replayed), record_text(old));
  EXPECT_EQ(race::after("roll 3", "goal=2").result(), std::nullopt);
}

TEST(Revisions, OldProgramRefusesNewerRules) {
  EXPECT_EQ(loaded(record_text(race::after("walk")), race::games<1>()).error(),
            (Error{"newer_rules", {{"game", "race"}, {"revision", 2}, {"known", 1}}}));
}

}  // namespace
}  // namespace ply::testing
