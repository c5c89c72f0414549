#include "apps/host/texts.hpp"

#include "tests/conformance/conformance.hpp"

namespace ply::testing {
namespace {

/// Describes what is wrong with the text of `key`. Empty if the text exists and `values` fill it.
std::string problem_with(const Texts& texts, const std::string& key,
                         const std::vector<Detail>& values = {}) {
  const auto text = texts.find(key, values);
  if (!text || text->empty()) return "no text for " + key;
  return text->contains('{') ? key + " is left as " + *text : "";
}

void assert_text(const Texts& texts, std::string_view kind, std::string_view code,
                 const std::vector<Detail>& values = {}) {
  RC_ASSERT(problem_with(texts, std::string(kind) + '.' + std::string(code), values) ==
            std::string());
}

template <class Value>
void assert_text_if_refused(const Texts& texts, const Expected<Value>& result) {
  if (result) return;
  const auto& [code, details, place] = result.error();
  assert_text(texts, "error", code, details);
  if (!place.code.empty()) assert_text(texts, "place", place.code, place.details);
}

/// `text` with one character lost, or replaced by another of its own.
std::string mistyped(std::string text, Random& random) {
  const std::string other = random.percent(30) ? "" : std::string(1, random.pick(text + "0169"));
  return text.replace(random.below(static_cast<int>(text.size())), 1, other);
}

TEST_P(Conformance, DeclarationHasEnglishTexts) {
  const GameInfo& info = game().info;
  std::vector<std::string> keys{"name", "tagline"};
  for (const Preset& preset : info.presets) keys.push_back("preset." + std::string(preset.name));
  for (const OptionSpec& spec : info.options) {
    const std::string key = "option." + std::string(spec.key);
    keys.push_back(key);
    for (const std::string_view choice : spec.choices) {
      keys.push_back(key + '.' + std::string(choice));
    }
  }
  for (const std::string& key : keys) EXPECT_EQ(problem_with(Texts(&game()), key), "");
}

TEST_P(Conformance, SeatsLevelsEventsAndResultsHaveEnglishTexts) {
  for_matches(4, [](AnyMatch& match, Random& random) {
    const Texts texts(match);
    for (const Level& level : match.levels()) assert_text(texts, "level", level.name);
    for (Seat seat = 0; seat < match.seat_count(); ++seat) {
      assert_text(texts, "seat", match.position().seat_name(seat));
    }
    // Seats leave at random, which shortens a long game and also tests the texts of departures.
    const int plies_before_departures = random.percent(25) ? random.below(10) : 3'000;
    const std::array departures{"resign", "time-out", "leave"};
    for (int ply = 0; !match.turn().is_over(); ++ply) {
      JsonArray events;
      const Seat seat = random.below(match.seat_count());
      if (ply >= plies_before_departures && match.position().is_playing(seat)) {
        must(match.append({seat, random.pick(departures)}, &events));
      } else {
        play_at_random(match, random, &events);
      }
      for (const Json& event : events) {
        const std::string text = texts.event(event).value_or("");
        if (text.contains('{')) RC_FAIL("an event is left as " + text);
      }
    }
    assert_text(texts, "result", match.result()->reason);
  });
}

TEST_P(Conformance, RefusalsHaveEnglishTexts) {
  for_matches(2, [](AnyMatch& match, Random& random) {
    const Texts texts(match);
    std::vector<std::string> known{"?"};
    visit_positions(match, random, [&] {
      for (const Actor actor : actors_of(match)) {
        if (const auto moves = known_moves(match, actor); !moves.empty()) {
          known.push_back(random.pick(moves));
        }
        for (const auto& move : {random.pick(known), mistyped(random.pick(known), random)}) {
          assert_text_if_refused(texts, match.position().clone()->play(actor, move, nullptr));
        }
      }
      Header header = match.header();
      header.position = mistyped(match.position().text().value_or("any text"), random);
      assert_text_if_refused(texts, AnyMatch::open(registered_games(), header));
    });
  });
}

TEST_P(Conformance, OptionsThatDoNotFitTogetherHaveEnglishTexts) {
  for_matches(2, [](AnyMatch& match, Random& /*random*/) {
    for (const OptionSpec& spec : game().info.options) {
      for (const int value : {spec.min - 1, spec.min, spec.max, spec.max + 1}) {
        Header header = match.header();
        header.options.push_back({std::string(spec.key), std::to_string(value)});
        assert_text_if_refused(Texts(match), AnyMatch::open(registered_games(), header));
      }
    }
  });
}

}  // namespace
}  // namespace ply::testing
