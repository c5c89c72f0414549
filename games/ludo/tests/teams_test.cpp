#include "engine/coach/advice.hpp"
#include "engine/coach/reviewer.hpp"
#include "engine/match/match_json.hpp"
#include "engine/match/series.hpp"
#include "games/ludo/bot.hpp"
#include "games/ludo/styled_evaluator.hpp"
#include "games/ludo/tests/playing.hpp"
#include "games/registry.hpp"
#include "tests/support/bot_match.hpp"

// Yellow's step 0 is red's step 26, and green's step 0 is red's step 13.

namespace ply::ludo {
namespace {

using ::testing::ElementsAre;

TestGame in_teams(std::string_view position, const std::string& settings = "") {
  return {"teams=true,tokens=2," + settings, position};
}

AnyMatch team_match(std::string position = "", std::vector<Participant> seats = {}) {
  return must(AnyMatch::open(registered_games(), {.game = "ludo",
                                                  .options = {{"teams", "true"}, {"tokens", "2"}},
                                                  .seats = std::move(seats),
                                                  .position = std::move(position)}));
}

TEST(LudoTeams, NeedFourSeats) {
  for (const int seats : {2, 3})
    EXPECT_EQ(code_of(testing::try_rules<Rules>("preset=teams", seats)), "teams_need_four");
  EXPECT_THAT(setup_json(team_match()).teams, ElementsAre(ElementsAre(0, 2), ElementsAre(1, 3)));
}

TEST(LudoTeams, AreNotMentionedInOtherRecords) {
  EXPECT_FALSE(
      record_text(must(AnyMatch::open(registered_games(), {.game = "ludo"}))).contains("teams"));
}

TEST(LudoTeams, PartnersShareASquareAndAreCapturedTogether) {
  TestGame game = in_teams("24.y/12.y/2.y/y.y 0");
  EXPECT_EQ(game.play("4 t1").position(), "28.y/12.y/2.y/y.y 1 roll");
  EXPECT_EQ(game.play("3 t1").position(), "y.y/15.y/y.y/y.y 2 roll");
}

TEST(LudoTeams, AWallStopsOnlyRivalsAndTakesOneColour) {
  EXPECT_EQ(in_teams("25.y/y.y/2.2/y.y 0", "pairs=wall").play("4").legal(), "t1");
  EXPECT_EQ(in_teams("y.y/12.1/2.2/y.y 1", "pairs=wall").play("4").refusal("t1"), "wall");
  EXPECT_EQ(in_teams("28.y/12.1/2.y/y.y 1", "pairs=wall").play("4").refusal("t1"), "ok");
}

TEST(LudoTeams, ForbiddenPairsAreOfOneColour) {
  EXPECT_EQ(in_teams("25.y/y.y/2.y/y.y 0", "pairs=forbidden").play("3").legal(), "t1");
  EXPECT_EQ(in_teams("56.56/y.y/2.5/y.y 0", "pairs=forbidden").play("3").refusal("t1"),
            "own_token");
}

TEST(LudoTeams, ASeatThatIsHomeKeepsItsTurnsAndMovesItsPartnersTokens) {
  TestGame game = in_teams("56.54/y.y/5.y/y.y 0");
  EXPECT_EQ(game.play("2 t2").position(), "56.56/y.y/5.y/y.y 1 roll");
  EXPECT_TRUE(std::holds_alternative<BeganHelping>(game.events.back()));
  EXPECT_EQ(game.play("1 1 t1 1 6").legal(), "t1 enter");
  EXPECT_EQ(game.rules.view(game.state).helps, 2);
  EXPECT_EQ(game.play("enter 3 t1").position(), "56.56/y.y/9.0/y.y 1 roll");
}

TEST(LudoTeams, ASixThatBringsTheLastTokenHomeEarnsARollForThePartner) {
  EXPECT_EQ(in_teams("56.50/y.y/5.y/y.y 0").play("6 t2 2 t1").position(),
            "56.56/y.y/7.y/y.y 1 roll");
}

TEST(LudoTeams, AHelperCapturesAndHasThreeTriesAsItsPartnerWould) {
  EXPECT_EQ(in_teams("56.56/18.y/2.y/y.y 0").play("3 t1").position(), "56.56/y.y/5.y/y.y 1 roll");
  EXPECT_EQ(in_teams("56.56/y.y/y.y/y.y 0", "tries=3").play("1").state.seat, 0);
  EXPECT_EQ(in_teams("56.56/y.y/55.y/y.y 0", "tries=3").play("2").state.seat, 1);
}

TEST(LudoTeams, TeamWinsWhenBothAreHomeEvenIfARivalWasHomeFirst) {
  AnyMatch match = team_match("56.56/56.56/56.55/y.y 0");
  must(match.play_all("roll 1"));
  Budget budget(1'000);
  EXPECT_TRUE(hint(match.position(), budget).assessment.is_won());
  must(match.play("t2"));
  EXPECT_EQ(match.result(), (Result{{1, 3, 1, 3}, "all_home"}));
  EXPECT_THAT(result_json(match.line())->team, ElementsAre(0, 2));
  EXPECT_EQ(review_step(match.line(), match.line().plies()).standings,
            (Standings{won_outlook, 0, won_outlook, 0}));
}

TEST(LudoTeams, APartnerWhoLeavesLosesForBoth) {
  for (const Cause cause : {Cause::resigned, Cause::timed_out, Cause::left}) {
    AnyMatch match = team_match("56.56/y.y/5.y/y.y 0");
    must(match.end(Ending::departure(2, cause)));
    EXPECT_EQ(match.result(), (Result{{3, 1, 3, 1}, cause_code(cause)}));
    EXPECT_EQ(team_match(*match.position().text()).result(), (Result{{3, 1, 3, 1}, "left"}));
  }
}

TEST(LudoTeams, BothPartnersGetTheWinAndNeitherHasAResultAgainstTheOther) {
  AnyMatch match = team_match();
  must(match.play_all("roll 1 resign"));
  EXPECT_EQ(series_score({}, match), (SeriesScore{{1, 0, 1, 0}, 0}));
  const auto results = seat_results(match);
  EXPECT_EQ(results.at(2).outcome, SeatOutcome::won);
  EXPECT_EQ(results.at(3).outcome, SeatOutcome::lost);
  EXPECT_THAT(results.at(0).against,
              ElementsAre(std::nullopt, SeatOutcome::won, std::nullopt, SeatOutcome::won));
}

TEST(LudoTeams, AWinCountsAgainstTheRivalsLevelAndNotThePartners) {
  AnyMatch match = team_match("", {{}, {BotPlayer{1}}, {BotPlayer{3}}, {BotPlayer{2}}});
  must(match.play("1@resign"));
  EXPECT_EQ(seat_results(match).at(0).level, 2);
}

TEST(LudoTeams, NoEndingOrPositionSplitsATeam) {
  EXPECT_EQ(code_of(team_match().end(Ending::adjudication({1, 1, 3, 3}))), "partners_ranks");
  EXPECT_EQ(code_of(team_match().end(Ending::adjudication({3, 1, 3, 1}))), "ok");
  const auto rules = make_rules<Rules>("teams=true,tokens=1");
  for (const char* position : {"#1/y/y/y", "x4/y/y/y", "x3/x3/y/y", "56/56/56/56", "56/x3/56/y"})
    EXPECT_EQ(code_of(rules.parse_position(position)), "position_teams") << position;
}

TEST(LudoTeams, BotsSeeNoThreatInAPartnerAndValueItsProgress) {
  const TestGame alone = in_teams("29.y/y.y/y.y/y.y 1");
  const Evaluator evaluator(alone.rules, careful_weights);
  const auto value = [&](std::string_view position) {
    return evaluator.evaluate(in_teams(position).state)[0];
  };
  EXPECT_GT(value("29.y/y.y/1.y/y.y 1"), value("29.y/y.y/y.y/y.y 1"));
  const auto gain = value("29.y/y.y/1.y/y.y 1") - value("29.y/y.y/y.y/y.y 1");
  EXPECT_NEAR(gain, value("53.y/y.y/1.y/y.y 1") - value("53.y/y.y/y.y/y.y 1"), 1);
}

TEST(LudoTeams, AnAttackingBotDoesNotWishItsPartnersTokensOffTheTrack) {
  const TestGame game = in_teams("y.y/y.y/5.y/y.y 0");
  const Evaluator plain(game.rules, careful_weights);
  const auto value_to = [&](Seat seat) {
    return StyledEvaluator(plain, seat, Style::attacks).evaluate(game.state)[seat];
  };
  EXPECT_EQ(value_to(0), plain.evaluate(game.state)[0]);
  EXPECT_LT(value_to(1), plain.evaluate(game.state)[1]);
}

/// The share of games, in per cent, that two partners win against a team of `rivals`.
Interval team_win_rate(const Rules& rules, const testing::Strategy<Rules>& partners,
                       const testing::Strategy<Rules>& rivals, int games) {
  Random random(GTEST_FLAG_GET(random_seed));
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Seat own = game % 2;
    const auto strategy = [&](const State& state, Seat seat, Random& bits) {
      return (seat % 2 == own ? partners : rivals)(state, seat, bits);
    };
    wins +=
        testing::play_game<Rules>(rules, rules.start(), strategy, random).ranks[own] == 1 ? 1 : 0;
  }
  return testing::MatchResults::percent(wilson_interval(wins, games));
}

TEST(LudoTeams, CarefulPartnersBeatRandomOnes) {
  const auto rules = make_rules<Rules>("preset=teams");
  EXPECT_THAT(team_win_rate(rules, testing::bot_strategy<Bot>(rules, 2),
                            testing::random_strategy(rules), 200),
              testing::lies_within(70, 100));
}

}  // namespace
}  // namespace ply::ludo
