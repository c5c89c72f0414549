// Analysis, review and the trace, through the API.

#include <gmock/gmock.h>

#include <span>

#include "engine/api/coaching.hpp"
#include "games/registry.hpp"
#include "tests/coach/hints.hpp"
#include "tests/coach/proofs.hpp"

namespace ply::testing {
namespace {

std::vector<std::size_t> mistakes_in(const AnyMatch& match) {
  std::vector<std::size_t> found;
  for (std::size_t plies = 0; plies <= match.line().plies(); ++plies) {
    if (finding_json(match, plies).contains("better")) found.push_back(plies);
  }
  return found;
}

Expected<Json> trace_of(const AnyMatch& match, const Json& request) {
  return trace_operation(match, Field(request));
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
  const Json finding = finding_json(match, 5);
  EXPECT_EQ(finding.at("reply").at("reason").at("code"), "mate");
  EXPECT_EQ(finding.at("better").at("reason").at("code"), "stops_mate");
  EXPECT_EQ(finding_json(match, 7).at("standings"), (Json{won_outlook, 0}));
}

TEST(Review, DoesNotBlameASlowerWin) {
  // X could win at once with a3, and makes two threats instead.
  EXPECT_THAT(mistakes_in(match_of("tictactoe", "a1 b1 a2 c2 b2 a3 c3")),
              ::testing::ElementsAre(1));
}

TEST(Review, TellsLuckFromDecisions) {
  const AnyMatch match = match_of("ludo", "roll 6 enter roll 1", "", "", 2);
  const auto luck = finding_json(match, 1).at("luck").as_array();
  EXPECT_GT(luck[0].as_int64(), 0);
  EXPECT_NEAR(luck[0].to_number<double>(), -luck[1].to_number<double>(), 2);
  EXPECT_LT(finding_json(match, 4).at("luck").at(0).as_int64(), 0);
  EXPECT_EQ(finding_json(match, 2).at("loss"), 0);
}

TEST(Trace, CountsThePositionsOfTicTacToe) {
  const AnyMatch empty = match_of("tictactoe", "");
  const Json plain = must(trace_of(empty, {{"seat", 0}}));
  const Json pruned = must(trace_of(empty, {{"seat", 0}, {"prunes", true}}));
  EXPECT_EQ(plain.at("calls"), 549'946);
  EXPECT_EQ(pruned.at("calls"), 18'297);
  EXPECT_EQ(pruned.at("value"), 0);

  // A call that is opened later is the same call.
  const Json& child = pruned.at("children").at(1);
  const Json opened = must(trace_of(empty, {{"seat", 0},
                                            {"prunes", true},
                                            {"moves", child.at("move")},
                                            {"alpha", child.at("alpha")},
                                            {"beta", child.at("beta")}}));
  EXPECT_EQ(opened.at("calls"), child.at("calls"));
  EXPECT_EQ(opened.at("children").as_array().back().at("cut"), true);
}

TEST(Trace, RefusesWhatIsTooLarge) {
  EXPECT_EQ(code_of(trace_of(match_of("tictactoe", "", "preset=4x4"), {{"seat", 0}})),
            "tree_too_large");
  EXPECT_EQ(code_of(trace_of(match_of("chess", ""), {{"seat", 0}})), "no_solver");
}

}  // namespace
}  // namespace ply::testing
