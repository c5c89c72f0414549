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
    const AnyAssessment& worth = advice.assessment;
    const bool is_corner = worth.move() == "a3" || worth.move() == "c1";
    EXPECT_EQ(worth.score, is_corner ? loss_in(4) : 0);
    EXPECT_EQ(check_proof(match.position(), worth, 100'000), Held::against_all);
  }
}

TEST(ProofCheck, CatchesAFalseWinADrawThatIsLostAndAWinThatComesTooLate) {
  const AnyMatch match = match_of("tictactoe", "a1 b2 c3");
  for (const auto& claim : {AnyAssessment::proof("a2", win_in(5)), AnyAssessment::proof("a3", 0),
                            AnyAssessment::proof("a3", loss_in(2))}) {
    EXPECT_EQ(check_proof(match.position(), claim, 100'000), Held::not_at_all);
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

TEST(Review, TellsLuckFromDecisions) {
  const AnyMatch match = match_of("ludo", "roll 6 enter roll 1", "", "", 2);
  const std::vector<int> luck = finding_at(match, 1).luck;
  EXPECT_GT(luck.at(0), 0);
  EXPECT_NEAR(luck.at(0), -luck.at(1), 2);
  EXPECT_LT(finding_at(match, 4).luck.at(0), 0);
  EXPECT_EQ(finding_at(match, 2).loss, 0);
}

TEST(Trace, CountsThePositionsOfTicTacToe) {
  const AnyMatch empty = match_of("tictactoe", "");
  const api::TraceJson pruned = must(api::trace(empty, {.prunes = true}));
  EXPECT_EQ(must(api::trace(empty, {})).calls, 549'946);
  EXPECT_EQ(pruned.calls, 18'297);
  EXPECT_EQ(pruned.value, 0);

  // A call that is opened later is the same call.
  const api::TracedCallJson& child = pruned.children.at(1);
  const api::TraceJson opened = must(api::trace(
      empty, {.moves = child.move, .prunes = true, .alpha = child.alpha, .beta = child.beta}));
  EXPECT_EQ(opened.calls, child.calls);
  EXPECT_TRUE(opened.children.back().cut);
}

TEST(Trace, RefusesWhatIsTooLarge) {
  EXPECT_EQ(code_of(api::trace(match_of("tictactoe", "", "preset=4x4"), {})), "tree_too_large");
  EXPECT_EQ(code_of(api::trace(match_of("chess", ""), {})), "no_solver");
}

}  // namespace
}  // namespace ply::testing
