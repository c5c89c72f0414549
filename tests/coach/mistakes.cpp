#include <iostream>

#include "apps/host/texts.hpp"
#include "engine/coach/finding.hpp"
#include "tests/coach/hints.hpp"

namespace ply::testing {
namespace {

/// Returns nothing unless the reason is one that shared code gives.
std::optional<bool> is_true_of_search(const Mistake& mistake) {
  const AnyAssessment& played = mistake.played.assessment;
  const AnyAssessment& better = mistake.better.assessment;
  const std::string_view code = mistake.played.reason.code;
  if (code == "allows_win") return played.is_lost() && played.moves_to_end() == 1;
  if (code == "allows_forced_win") return played.is_lost() && !better.is_lost();
  if (code == "turns_win_to_loss") return played.is_lost() && better.is_won();
  if (code == "turns_win_to_draw") return played.is_proven && played.score == 0 && better.is_won();
  if (code == "misses_win" || code == "misses_forced_win")
    return better.is_won() && !played.is_won();
  if (code == "lowers_chance") return played.outlook < better.outlook;
  return std::nullopt;
}

/// A reader is addressed only where a sentence is about their own piece.
void check_wording(const AnyMatch& match, const Advice& advice) {
  const Texts texts(match);
  for (const std::optional<Seat> reader : {std::optional<Seat>(), std::optional(advice.seat)}) {
    const std::string words = texts.reason(advice, reader);
    EXPECT_TRUE(words.ends_with('.') && words.find_first_of("{_") == std::string::npos) << words;
    EXPECT_TRUE(reader || !lower_case(words).contains("you")) << words;
  }
}

void check_mistake(const AnyMatch& match, const Mistake& mistake, const ReasonCheck& check) {
  std::string place = Texts(match).reason(mistake.played) + "\n--moves '";
  for (const Step& step : match.line().steps()) place += step.entry.move + ' ';
  SCOPED_TRACE(place + "'");
  for (const Advice* advice : {&mistake.played, &mistake.better}) {
    check_wording(match, *advice);
    AnyMatch line = match.fork();
    for (const std::string& move : advice->assessment.line)
      EXPECT_EQ(code_of(line.play(move)), "ok");
  }
  if (mistake.reply) check_wording(match, *mistake.reply);
  const auto is_true = is_true_of_search(mistake);
  EXPECT_EQ(is_true ? is_true : check(match, mistake.played), true) << mistake.played.reason.code;
}

}  // namespace

void check_mistakes(const HintSample& sample, const ReasonCheck& check) {
  constexpr std::size_t max_plies = 400;
  Random random(18 + ::testing::GTEST_FLAG(random_seed));
  std::map<std::string_view, int> codes;
  for (int found = 0, game = 0; found < sample.positions; ++game) {
    AnyMatch match = match_of(sample.game, "", sample.options[game % sample.options.size()]);
    const int level = 1 + random.below(static_cast<int>(match.levels().size()) / 2);
    while (!match.turn().is_over() && match.line().plies() < max_plies &&
           found < sample.positions) {
      const AnyMatch before = match.fork();
      play_next_move(match, random, level);
      if (before.turn().is_chance() || has_no_choice(before.position())) continue;
      const std::int64_t nodes = before.position().coach()->traits().nodes / 100;
      Budget for_best(nodes);
      Budget for_played(nodes);
      Finding finding;
      judge_move(finding, before.position(),
                 assess(before.position(), match.entries().back().move, for_played),
                 before.position().coach()->best(for_best), Budget(nodes));
      if (!finding.mistake) continue;
      check_mistake(before, *finding.mistake, check);
      ++codes[finding.mistake->played.reason.code];
      ++found;
    }
  }
  for (const auto& [code, count] : codes) std::cout << code << ' ' << count << ' ';
  std::cout << '\n';
}

}  // namespace ply::testing
