// The review, through the API.

#include <gmock/gmock.h>

#include "apps/host/texts.hpp"
#include "engine/api/review_operations.hpp"
#include "engine/coach/reviewer.hpp"
#include "games/registry.hpp"
#include "tests/coach/hints.hpp"

namespace ply::testing {
namespace {

using ::testing::ElementsAre;

api::FindingJson finding_at(const AnyMatch& match, int plies) {
  return must(api::review(match, {plies}));
}

std::vector<StepSummary> reviewed_steps(const AnyMatch& match) {
  std::vector<StepSummary> steps;
  for (const Finding& finding : review_line(match.line()))
    steps.push_back(summary_of_step(finding, match.seat_count()));
  return steps;
}

/// A game of chess, and findings for it in which White has these outlooks. A move that loses 100 is
/// a mistake.
struct ScriptedGame {
  ScriptedGame(std::initializer_list<int> outlooks, std::string_view ending = "")
      : match(match_of("chess", "")) {
    for (const int outlook : outlooks) steps.push_back({{outlook, won_outlook - outlook}});
    for (std::size_t plies = 0; plies + 1 < steps.size(); ++plies) {
      const Seat seat = match.turn().must.first();
      StepSummary& step = steps[plies];
      step.seat = seat;
      if (plies + 2 == steps.size() && !ending.empty()) {
        must(match.append({seat, std::string(ending)}));
        break;
      }
      step.loss = std::max(step.standings[seat] - steps[plies + 1].standings[seat], 0);
      step.grade = step.loss >= 100 ? Grade::mistake : Grade::good;
      must(match.play(match.position().moves(seat).front()));
    }
  }

  GameReview review(SeatSet seats = {}) const { return review_game(match, steps, seats); }

  std::string moments() const {
    std::string text;
    for (const Moment& moment : review().moments)
      text += boost::describe::enum_to_string(moment.kind, "") +
              (' ' + std::to_string(moment.plies)) + ';';
    return text;
  }

  AnyMatch match;
  std::vector<StepSummary> steps;
};

TEST(Outlook, IsLichesssCurveInChess) {
  for (const int centipawns : {-1'500, -300, -40, 0, 100, 520}) {
    const double curve = 1'000 / (1 + std::exp(-0.00368208 * centipawns));
    EXPECT_NEAR(outlook_of(centipawns, 1 / 0.00368208), curve, 0.51) << centipawns;
  }
  Budget budget(5'000);
  const AnyAssessment best = match_of("chess", "e4 e5 Ba6").position().coach()->best(budget);
  EXPECT_EQ(best.outlook, outlook_of(best.score, 1 / 0.00368208));
}

TEST(Review, FindsTheMoveThatLostAndSaysWhy) {
  const AnyMatch match = match_of("chess", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  const api::FindingJson finding = finding_at(match, 5);
  EXPECT_EQ(finding.grade, Grade::blunder);
  EXPECT_EQ(finding.played.value().reason.code, "ignores_mate");
  EXPECT_EQ(finding.reply.value().reason.code, "mate");
  EXPECT_EQ(finding.better.value().reason.code, "stops_mate");
  EXPECT_THAT(finding_at(match, 7).standings, ElementsAre(won_outlook, 0));
}

TEST(Review, DoesNotBlameASlowerWin) {
  // X could win at once with a3, and makes two threats instead.
  const AnyMatch match = match_of("tictactoe", "a1 b1 a2 c2 b2 a3 c3");
  EXPECT_THAT(review_game(match, reviewed_steps(match)).mistakes, ElementsAre(1));
}

TEST(Review, GradesEveryChoiceInEveryGameAndSaysSomethingOfIt) {
  for (const AnyGame& game : registered_games()) {
    AnyMatch match = match_of(game.info.id, game.info.id == "four-in-a-row" ? "4444443333335" : "");
    Random random(3);
    const std::size_t first = match.line().plies();
    while (match.line().plies() < first + (game.has_chance ? 60 : 2))
      play_next_move(match, random, 1);
    Reviewer reviewer(match.line(), first, match.line().plies() - 1);
    while (!reviewer.is_done()) reviewer.step();
    EXPECT_EQ(reviewer.take_changes().size(), match.line().plies() - first);
    for (std::size_t plies = first; plies < match.line().plies(); ++plies) {
      const Step& step = match.line().steps()[plies];
      const Finding& finding = reviewer.finding(plies);
      const bool is_choice = step.entry.actor != chance_actor && !step.is_forced;
      EXPECT_EQ(finding.grade.has_value(), is_choice) << game.info.id << plies;
      EXPECT_EQ(finding.remark.has_value() != finding.mistake.has_value(), is_choice);
    }
  }
}

TEST(Review, ContinuedInSlicesEndsWithTheFindingsOfTheWholeAndBeginsWithTheLastMoves) {
  constexpr std::string_view moves = "h8 h9 i8 a1 j8 a2 g8 a3 k8";
  AnyMatch match = match_of("gomoku", moves);
  std::map<std::size_t, Json> latest;
  int progress = 0;
  for (bool is_done = false; !is_done;) {
    const api::ReviewedJson reply = must(api::continue_review(match, {}));
    if (latest.empty()) {
      EXPECT_EQ(reply.findings.back().plies, 9);
    }
    for (const api::FindingJson& finding : reply.findings) latest[finding.plies] = to_json(finding);
    EXPECT_GE(reply.progress, std::exchange(progress, reply.progress));
    is_done = reply.done;
  }
  EXPECT_EQ(progress, 100);
  const AnyMatch whole = match_of("gomoku", moves);
  const std::vector<Finding> findings = review_line(whole.line());
  for (std::size_t plies = 0; plies < findings.size(); ++plies)
    EXPECT_EQ(latest.at(plies), to_json(api::finding_json(whole, plies, findings[plies])));
}

TEST(Review, SeparatesLuckFromDecisions) {
  const AnyMatch match = match_of("ludo", "roll 6 enter roll 1", "", "", 2);
  const std::vector<int> luck = finding_at(match, 1).luck;
  EXPECT_GT(luck.at(0), 0);
  EXPECT_NEAR(luck.at(0), -luck.at(1), 2);
  EXPECT_LT(finding_at(match, 4).luck.at(0), 0);
  EXPECT_EQ(finding_at(match, 2).loss, 0);
}

TEST(Review, JudgesThePositionBeforeAnEndingAndTheResultAfterIt) {
  AnyMatch match = match_of("tictactoe", "b2");
  must(match.append({1, "resign"}));
  const std::vector<StepSummary> steps = reviewed_steps(match);
  EXPECT_THAT(steps.at(1).standings, ElementsAre(even_outlook, even_outlook));
  EXPECT_EQ(steps.at(1).grade, std::nullopt);
  EXPECT_THAT(steps.at(2).standings, ElementsAre(won_outlook, 0));
}

TEST(ReviewGame, ListsEveryMistakeOfTheSeatsThatAreAskedFor) {
  const ScriptedGame game({500, 300, 500, 300, 500, 300, 500, 300, 350});
  EXPECT_THAT(game.review().mistakes, ElementsAre(0, 1, 2, 3, 4, 5, 6));
  EXPECT_THAT(game.review(SeatSet::only(1)).mistakes, ElementsAre(1, 3, 5));
  EXPECT_EQ(game.review().seats.at(1).loss, 650);
  EXPECT_EQ(game.review().seats.at(0).mistakes, 4);
}

TEST(ReviewGame, AccuracyIsLichesssForOneMoveAndFallsWithEachLoss) {
  const auto accuracy = [](const ScriptedGame& game) { return game.review().seats.at(0).accuracy; };
  EXPECT_EQ(accuracy({{500, 500}}), 100);
  // Twice a mistake's loss counts as 20 points: 103.1668 × e^(−0.04354 × 20) − 3.1669 + 1.
  const int mistake = match_of("chess", "").position().coach()->traits().mistake;
  EXPECT_EQ(accuracy({{500, 500 - 2 * mistake}}), 41);
  EXPECT_LT(accuracy({{500, 500, 500, 200, 200, 200}}), accuracy({{500, 500, 500, 400, 400, 400}}));
}

TEST(ReviewGame, TheGameTurnsOnTheLastMistakeThatIsNeverMadeGood) {
  EXPECT_EQ(ScriptedGame({500, 200, 500, 500, 800, 790, 950, 950}).moments(), "turning_point 3;");
  EXPECT_EQ(ScriptedGame({500, 200, 500, 500}).moments(), "turning_point 1;");
  EXPECT_EQ(ScriptedGame({500, 480, 500}).moments(), "");
}

TEST(ReviewGame, NamesALossOnTimeAndAnEarlyResignation) {
  EXPECT_EQ(ScriptedGame({950, 950, 950, 0}, "time-out").moments(), "lost_on_time_ahead 2;");
  EXPECT_EQ(ScriptedGame({500, 500, 500, 0}, "time-out").moments(), "lost_on_time 2;");
  EXPECT_EQ(ScriptedGame({500, 500, 500, 0}, "resign").moments(), "resigned_early 2;");
  EXPECT_EQ(ScriptedGame({50, 50, 50, 0}, "resign").moments(), "");
}

TEST(ReviewGame, NamesAMissedWin) {
  const AnyMatch match = match_of("tictactoe", "a1 b1 a2 b2 b3 a3 c2 c1");
  const std::vector<Moment> moments = review_game(match, reviewed_steps(match)).moments;
  const auto missed = std::ranges::find(moments, MomentKind::missed_win, &Moment::kind);
  ASSERT_NE(missed, moments.end());
  EXPECT_EQ(missed->seat, 0);
}

TEST(ReviewGame, ReadsTheRepliesOfReviewAndRefusesThoseOfAnotherGame) {
  const AnyMatch match = match_of("tictactoe", "a1 b1 a2 c2 b2 a3 c3");
  api::ReviewGameRequest request;
  for (int plies = 0; plies <= 7; ++plies)
    request.findings.push_back(must(from_json<StepSummary>(to_json(finding_at(match, plies)))));
  const GameReview review = must(api::review_game(match, request));
  EXPECT_THAT(review.mistakes, ElementsAre(1));
  EXPECT_EQ(review.seats.at(1).loss, even_outlook);

  EXPECT_EQ(code_of(api::review_game(match_of("tictactoe", "a1"), request)), "other_findings");
  request.findings.front().seat = 2;
  EXPECT_EQ(code_of(api::review_game(match, request)), "other_findings");
  EXPECT_EQ(code_of(api::review_game(match, {.seats = {-1}})), "no_such_seat");
}

TEST(ReviewNotes, AddAGlyphACommentAndAVariationAndRefuseAnIllegalLine) {
  const AnyMatch match = match_of("tictactoe", "a1 b1");
  const auto tree =
      must(api::annotate(match, {{{1, Grade::blunder, "Loses.", {"b2", "c3"}, "Holds."}}})).tree;
  ASSERT_EQ(tree.size(), 5);
  EXPECT_THAT(tree[2].glyphs, ElementsAre(4));
  EXPECT_EQ(tree[2].comment + tree[3].move + tree[3].comment + tree[4].move, "Loses.b2Holds.c3");
  EXPECT_NE(code_of(api::annotate(match, {{{1, Grade::blunder, "", {"a1"}}}})), "ok");
  EXPECT_EQ(code_of(api::annotate(match, {{{2}}})), "no_such_node");
}

TEST(Reasons, NeverAddressTheReaderInTheirOwnWords) {
  for (const AnyGame& game : registered_games()) {
    for (const auto& [key, text] : game.texts()) {
      if (!key.starts_with("reason.")) continue;
      EXPECT_THAT(std::string(text.as_string()),
                  ::testing::Not(::testing::ContainsRegex("\\b[Yy]our?s?\\b")));
    }
  }
}

TEST(Mistakes, OfGomokuUltimateAndEstatesHaveTheSharedReasons) {
  for (const char* game : {"gomoku", "ultimate", "estates"})
    check_mistakes({game, {""}, 15}, [](const AnyMatch&, const Advice&) { return std::nullopt; });
}

}  // namespace
}  // namespace ply::testing
