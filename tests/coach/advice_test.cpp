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
  const AnyMatch whole = match_of("four-in-a-row", "4 4 3", "width=9,height=7");
  const std::int64_t nodes = whole.position().coach()->traits().nodes;
  Analyser analyser(whole.position());
  int rounds = 0;
  for (Budget budget(4 * nodes); analyser.can_step(budget); budget = Budget(4 * nodes))
    rounds += analyser.step(budget) ? 1 : 0;

  AnyMatch match = match_of("four-in-a-row", "4 4 3", "width=9,height=7");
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

TEST(Analysis, DeepenGoesOnUntilASolverHasEveryExactScore) {
  AnyMatch match = match_of("four-in-a-row", "4 4 3 5 5 3 4 4");
  api::DeepenedJson reply;
  while (!reply.done) reply = must(api::deepen(match, {}, {}));
  EXPECT_TRUE(reply.analysis.value().final);
  for (const api::AdviceJson& advice : reply.analysis.value().moves) EXPECT_TRUE(advice.proven);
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

TEST(CheckProof, NeverConfirmsWhatItHadNoMovesLeftToCheck) {
  const AnyMatch match = match_of("tictactoe", "");
  for (const auto& claim : {AnyAssessment::proof("b2", win_in(5)), AnyAssessment::proof("b2", 0)}) {
    for (const std::int64_t moves : {0, 1, 3})
      EXPECT_EQ(check_proof(match.position(), claim, moves), ProofCheck::unfinished);
  }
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
