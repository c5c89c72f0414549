// Analysis, review and the trace, through the API.

#include <gmock/gmock.h>

#include <span>

#include "engine/api/coach_operations.hpp"
#include "engine/api/solver_operations.hpp"
#include "games/registry.hpp"
#include "tests/coach/hints.hpp"
#include "tests/coach/proofs.hpp"

namespace ply::testing {
namespace {

api::FindingJson finding_at(const AnyMatch& match, int plies) {
  return must(api::review(match, {plies}));
}

std::vector<int> mistakes_in(const AnyMatch& match) {
  std::vector<int> found;
  for (int plies = 0; std::cmp_less_equal(plies, match.line().plies()); ++plies) {
    if (finding_at(match, plies).better) found.push_back(plies);
  }
  return found;
}

TEST(Analysis, HasEveryMoveOfEveryGameInOrderHoweverSmallTheBudget) {
  for (const AnyGame& game : registered_games()) {
    AnyMatch match = match_of(game.info.id, "");
    for (int ply = 0; ply < 6 && !match.turn().is_over(); ++ply) {
      if (match.turn().is_chance()) must(match.play(match.position().outcomes().back().move));
      Budget budget(ply % 2 == 0 ? 0 : 2'000);
      const Analysis analysis = analyse(match.position(), budget);
      std::vector<std::string> moves;
      moves.reserve(analysis.moves.size());
      for (const Advice& advice : analysis.moves) moves.push_back(advice.assessment.move());
      EXPECT_THAT(moves,
                  ::testing::IsSupersetOf(match.position().moves(match.turn().must.first())));
      EXPECT_TRUE(std::ranges::is_sorted(analysis.moves, std::greater{},
                                         [](const Advice& one) { return one.assessment.score; }));
      must(match.play(moves.front()));
    }
  }
}

TEST(Analysis, CallsOnlyOneMoveTheBest) {
  Budget budget(20'000);
  const Analysis analysis = analyse(match_of("chess", "").position(), budget);
  for (const Advice& advice : std::span(analysis.moves).subspan(1))
    EXPECT_NE(advice.reason.code, "estimate");
}

TEST(Analysis, ProvesEachMoveOfASmallGame) {
  const AnyMatch match = match_of("tictactoe", "a1 b2 c3");
  Budget budget(1'000'000);
  const Analysis analysis = analyse(match.position(), budget);
  EXPECT_TRUE(analysis.is_final);
  for (const Advice& advice : analysis.moves) {
    const AnyAssessment& value = advice.assessment;
    const bool is_corner = value.move() == "a3" || value.move() == "c1";
    EXPECT_EQ(value.score, is_corner ? loss_in(4) : 0);
    EXPECT_EQ(check_proof(match.position(), value, 100'000), ProofCheck::confirmed);
  }
}

TEST(Analysis, MarksTheMovesThatAreClearlyWorse) {
  Budget budget(1'000'000);
  for (const Advice& advice : analyse(match_of("tictactoe", "a1 b2 c3").position(), budget).moves)
    EXPECT_EQ(advice.is_poor, advice.assessment.is_lost()) << advice.assessment.move();
}

TEST(Analysis, DeepenGivesSeveralResultsAndEndsWithTheLastRound) {
  const AnyMatch whole = match_of("four-in-a-row", "4 4 3");
  const std::int64_t nodes = whole.position().coach()->traits().nodes;
  Analyser analyser(whole.position());
  int rounds = 0;
  for (Budget budget(4 * nodes); analyser.can_step(budget); budget = Budget(4 * nodes))
    rounds += analyser.step(budget) ? 1 : 0;

  AnyMatch match = match_of("four-in-a-row", "4 4 3");
  std::vector<Json> results;
  for (bool is_done = false; !is_done;) {
    const api::DeepenedJson reply = must(api::deepen(match, {}, {}));
    if (reply.analysis) results.push_back(to_json(*reply.analysis));
    is_done = reply.done;
  }
  EXPECT_GT(results.size(), 2);
  EXPECT_LE(results.size(), rounds);
  EXPECT_EQ(results.back(), to_json(api::analysis_json(analyser.result())));
}

TEST(Analysis, DeepenKeepsItsPositionUntilItIsRestarted) {
  AnyMatch match = match_of("chess", "");
  EXPECT_EQ(must(api::deepen(match, {}, {})).analysis.value().seat, 0);
  must(match.play("e4"));
  std::optional<api::AnalysisJson> next;
  while (!next) next = must(api::deepen(match, {}, {})).analysis;
  EXPECT_EQ(next->seat, 0);
  EXPECT_EQ(must(api::deepen(match, {.restart = true}, {})).analysis.value().seat, 1);
}

TEST(CheckProof, CatchesAFalseWinADrawThatIsLostAndAWinThatComesTooLate) {
  const AnyMatch match = match_of("tictactoe", "a1 b2 c3");
  for (const auto& claim : {AnyAssessment::proof("a2", win_in(5)), AnyAssessment::proof("a3", 0),
                            AnyAssessment::proof("a3", loss_in(2))}) {
    EXPECT_EQ(check_proof(match.position(), claim, 100'000), ProofCheck::refuted);
  }
}

TEST(Review, FindsTheMoveThatLostAndSaysWhy) {
  const AnyMatch match = match_of("chess", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  const api::FindingJson finding = finding_at(match, 5);
  EXPECT_EQ(finding.reply.value().reason.code, "mate");
  EXPECT_EQ(finding.better.value().reason.code, "stops_mate");
  EXPECT_THAT(finding_at(match, 7).standings, ::testing::ElementsAre(won_outlook, 0));
}

TEST(Review, DoesNotBlameASlowerWin) {
  // X could win at once with a3, and makes two threats instead.
  EXPECT_THAT(mistakes_in(match_of("tictactoe", "a1 b1 a2 c2 b2 a3 c3")),
              ::testing::ElementsAre(1));
}

TEST(Review, SeparatesLuckFromDecisions) {
  const AnyMatch match = match_of("ludo", "roll 6 enter roll 1", "", "", 2);
  const std::vector<int> luck = finding_at(match, 1).luck;
  EXPECT_GT(luck.at(0), 0);
  EXPECT_NEAR(luck.at(0), -luck.at(1), 2);
  EXPECT_LT(finding_at(match, 4).luck.at(0), 0);
  EXPECT_EQ(finding_at(match, 2).loss, 0);
}

/// Two seats take turns, and each move is a mistake that loses the given outlook.
std::vector<Finding> mistakes_that_lose(const std::vector<int>& losses) {
  std::vector<Finding> findings;
  findings.reserve(losses.size());
  for (const int loss : losses) {
    findings.push_back(
        {.actor = static_cast<Seat>(findings.size() % 2), .loss = loss, .mistake = Mistake{}});
  }
  return findings;
}

TEST(ReviewGame, PicksTheFiveWorstMistakesInOrderAndTheEarlierOfEqualOnes) {
  const auto findings = mistakes_that_lose({200, 900, 150, 200, 600, 200, 700, 800});
  EXPECT_THAT(review_game(findings).mistakes, ::testing::ElementsAre(0, 1, 4, 6, 7));
  EXPECT_THAT(review_game(findings, SeatSet::only(1)).mistakes, ::testing::ElementsAre(1, 3, 5, 7));
}

TEST(ReviewGame, SumsTheLuckAndTheLossOfEverySeat) {
  const std::vector<Finding> findings{{.actor = chance_actor, .luck = {30, -30}},
                                      {.actor = 0, .loss = 5},
                                      {.actor = chance_actor, .luck = {-10, 10}},
                                      {.actor = 1, .loss = 7},
                                      {.actor = 0, .loss = 1},
                                      {.standings = {600, 400}}};
  EXPECT_EQ(to_json(api::game_review_json(match_of("tictactoe", ""),
                                          review_game(findings, SeatSet::only(0)))),
            must(parse_json(R"({"standings": [[0,0], [0,0], [0,0], [0,0], [0,0], [600,400]],
                "mistakes": [], "seats": [{"luck": 20, "loss": 6}, {"luck": -20, "loss": 7}]})")));
}

TEST(ReviewGame, ReadsTheRepliesOfReviewAndRefusesAnUnknownSeat) {
  const AnyMatch match = match_of("tictactoe", "a1 b1 a2 c2 b2 a3 c3");
  api::ReviewGameRequest request;
  for (int plies = 0; plies <= 7; ++plies) {
    request.findings.push_back(
        must(from_json<api::FindingSummaryJson>(to_json(finding_at(match, plies)))));
  }
  const api::GameReviewJson review = must(api::review_game(match, request));
  EXPECT_THAT(review.mistakes, ::testing::ElementsAre(1));
  EXPECT_EQ(review.seats.at(1).loss, even_outlook);
  EXPECT_THAT(review.standings.back(), ::testing::ElementsAre(won_outlook, 0));

  request.findings.front().seat = 2;
  EXPECT_EQ(code_of(api::review_game(match, request)), "no_such_seat");
  EXPECT_EQ(code_of(api::review_game(match, {.seats = {-1}})), "no_such_seat");
}

TEST(SeatsAgainstComputer, GiveThePersonTheMoveAndKeepTheStrongestLevel) {
  const AnyMatch match = match_of("chess", "e4");
  const Participant person;
  const auto bot = [](int level) { return Participant{BotPlayer{level}}; };
  EXPECT_THAT(seats_against_computer(match, {bot(6), bot(2)}),
              ::testing::ElementsAre(bot(6), person));
  EXPECT_THAT(seats_against_computer(match, {person, person}),
              ::testing::ElementsAre(bot(4), person));
}

TEST(Trace, CountsThePositionsOfTicTacToe) {
  const AnyMatch empty = match_of("tictactoe", "");
  const api::TraceJson pruned = must(api::trace(empty, {.prunes = true}));
  EXPECT_EQ(must(api::trace(empty, {})).calls, 549'946);
  EXPECT_EQ(pruned.calls, 18'297);
  EXPECT_EQ(pruned.value, 0);

  // Tracing a child on its own gives the same call.
  const api::TracedCallJson& child = pruned.children.at(1);
  const api::TraceJson opened = must(api::trace(
      empty, {.moves = child.move, .prunes = true, .alpha = child.alpha, .beta = child.beta}));
  EXPECT_EQ(opened.calls, child.calls);
  EXPECT_TRUE(opened.children.back().cut);
}

TEST(Trace, RefusesATreeThatIsTooLargeAndAGameWithNoSolver) {
  EXPECT_EQ(code_of(api::trace(match_of("tictactoe", "", "preset=4x4"), {})), "tree_too_large");
  EXPECT_EQ(code_of(api::trace(match_of("chess", ""), {})), "no_solver");
}

}  // namespace
}  // namespace ply::testing
