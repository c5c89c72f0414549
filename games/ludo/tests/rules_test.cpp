#include <gmock/gmock.h>

#include "games/ludo/tests/playing.hpp"

namespace ply::ludo {
namespace {

using ::testing::ElementsAre;

// With two seats the second sits opposite: its step n is the first seat's step n + 26.

std::string after(std::string_view settings, std::string_view position, std::string_view moves) {
  return TestGame(settings, position).play(moves).position();
}

TEST(LudoTurns, SixBringsATokenOutAndRollsAgain) {
  EXPECT_EQ(after("tokens=2", "y.y/y.y", "6 enter"), "0.y/y.y 0 roll sixes:1");
  EXPECT_EQ(after("tokens=2", "y.y/y.y", "6 enter 6 t1 2 t1"), "8.y/y.y 1 roll");
}

TEST(LudoTurns, EntryRollMayAlsoBeOne) {
  EXPECT_EQ(after("tokens=1", "y/y", "1"), "y/y 1 roll");
  EXPECT_EQ(after("tokens=1,entry=1-or-6", "y/y", "1 enter"), "0/y 1 roll");
  EXPECT_EQ(TestGame("tokens=2", "3.y/y.y").play("1").refusal("enter"), "needs_six");
  EXPECT_EQ(TestGame("preset=quick", "3.y/y.y").play("2").refusal("enter"), "needs_one_or_six");
}

TEST(LudoTurns, AMoveMustBeMadeIfOneCanBe) {
  TestGame game("tokens=1", "3/y");
  EXPECT_EQ(game.refusal("t1"), "roll_first");
  EXPECT_EQ(game.play("2").refusal("roll"), "must_move");
  EXPECT_EQ(game.refusal("enter"), "yard_empty");
  EXPECT_EQ(game.refusal("t2"), "not_a_move");
}

TEST(LudoTurns, ThirdSixIsNotPlayedAndEndsTheTurn) {
  EXPECT_EQ(after("tokens=1", "0/y", "6 t1 6 t1 6"), "12/y 1 roll");
  EXPECT_EQ(after("tokens=1,three_sixes=no-limit", "0/y", "6 t1 6 t1 6 t1"), "18/y 0 roll");
}

TEST(LudoTurns, CountOfSixesResetsWithTheTurn) {
  EXPECT_EQ(after("tokens=1", "0/y", "6 t1 6 t1 1 t1 6 enter"), "13/0 1 roll sixes:1");
  EXPECT_EQ(after("tokens=1", "0/y", "6 t1 6 t1 6 2 6 t1"), "18/y 0 roll sixes:1");
}

TEST(LudoTurns, SixesCountOnlyInARow) {
  EXPECT_EQ(after("tokens=1,capture_roll=on", "0/40", "6 t1 6 t1 2 t1 6 t1"),
            "20/y 0 roll sixes:1");
}

TEST(LudoTurns, SixWithNoMoveStillRollsAgain) {
  EXPECT_EQ(after("tokens=1", "53/y", "6"), "53/y 0 roll sixes:1");
}

TEST(LudoTurns, ThreeTriesOnlyWithNothingInPlay) {
  EXPECT_EQ(after("tokens=2,tries=3", "y.56/y.y", "2 3"), "y.56/y.y 0 roll misses:2");
  EXPECT_EQ(after("tokens=2,tries=3", "y.56/y.y", "2 3 4"), "y.56/y.y 1 roll");
  EXPECT_EQ(after("tokens=2,tries=3", "y.56/y.y", "2 3 6 enter 1 t1"), "1.56/y.y 1 roll");
  EXPECT_EQ(after("tokens=2,tries=3", "y.55/y.y", "2"), "y.55/y.y 1 roll");
}

TEST(LudoTurns, ExtraRollsForACaptureAndAFinish) {
  EXPECT_EQ(after("tokens=2", "28.55/4.y", "2 t1"), "30.55/y.y 1 roll");
  EXPECT_EQ(after("tokens=2", "28.55/4.y", "1 t2"), "28.56/4.y 1 roll");
  EXPECT_EQ(after("tokens=2,preset=indian", "28.55/4.y", "2 t1"), "30.55/y.y 0 roll");
  EXPECT_EQ(after("tokens=2,preset=indian", "28.55/4.y", "1 t2"), "28.56/4.y 0 roll");
  EXPECT_EQ(after("tokens=2,capture_roll=on", "28.55/4.y", "1 t2"), "28.56/4.y 1 roll");
}

TEST(LudoTurns, SixThatCapturesGivesOneExtraRoll) {
  EXPECT_EQ(after("tokens=1,preset=indian", "24/4", "6 t1 1 t1"), "31/y 1 roll");
}

TEST(LudoTurns, TokensInTheYardAreOneChoice) {
  TestGame game("", "y.5.y.y/y.y.y.y");
  EXPECT_EQ(game.play("6").legal(), "enter t2");
  EXPECT_EQ(game.refusal("t3"), "token_in_yard");
}

TEST(LudoTurns, StackedTokensCanEachBeSeenAndChosen) {
  TestGame game("tokens=2", "5.5/y.y");
  EXPECT_EQ(game.play("2").legal(), "t1 t2");
  EXPECT_THAT(game.rules.view(game.state).seats[0].tokens, ElementsAre(5, 5));
  EXPECT_EQ(game.play("t2").position(), "5.7/y.y 1 roll");
}

TEST(LudoSeats, TwoPlayersSitOppositeAndAnyoneCanStart) {
  EXPECT_EQ(make_rules<Rules>("", 2).seat_name(1), "yellow");
  EXPECT_EQ(make_rules<Rules>("", 3).seat_name(1), "green");
  EXPECT_EQ(make_rules<Rules>("first=3").start().seat, 3);
}

TEST(LudoCaptures, StartsAndStarsAreSafeAsTheOptionSays) {
  EXPECT_EQ(after("tokens=1", "24/0", "2 t1"), "26/0 1 roll");
  EXPECT_EQ(after("tokens=1", "32/8", "2 t1"), "34/8 1 roll");
  EXPECT_EQ(after("tokens=1,safe=starts", "24/0", "2 t1"), "26/0 1 roll");
  EXPECT_EQ(after("tokens=1,safe=starts", "32/8", "2 t1"), "34/y 1 roll");
  EXPECT_EQ(after("tokens=1,safe=none", "24/0", "2 t1"), "26/y 1 roll");
  const auto rules = make_rules<Rules>();
  EXPECT_THAT(rules.view(rules.start()).safe, ElementsAre(0, 8, 13, 21, 26, 34, 39, 47));
}

TEST(LudoCaptures, PassingCapturesNothing) {
  EXPECT_EQ(after("tokens=1", "28/4", "3 t1"), "31/4 1 roll");
}

TEST(LudoCaptures, WorkAcrossTheWrapOfTheTrack) {
  EXPECT_EQ(after("tokens=1", "2/24 1", "4 t1"), "y/28 0 roll");
}

TEST(LudoCaptures, NeverHappenInHomeColumns) {
  EXPECT_EQ(after("tokens=1,safe=none", "50/51", "1 t1"), "51/51 1 roll");
  // Square 51 is on the track, beside the first seat's step 51.
  EXPECT_EQ(after("tokens=1,safe=none", "50/25", "1 t1"), "51/25 1 roll");
  EXPECT_EQ(after("tokens=1,safe=none", "51/24 1", "1 t1"), "51/25 0 roll");
}

TEST(LudoCaptures, EnteringCapturesUnlessStartsAreSafe) {
  EXPECT_EQ(after("tokens=1", "y/26", "6 enter"), "0/26 0 roll sixes:1");
  EXPECT_EQ(after("tokens=1,safe=none", "y/26", "6 enter"), "0/y 0 roll sixes:1");
}

TEST(LudoCaptures, WithoutWallsAWholeStackIsTaken) {
  TestGame game("tokens=3", "28.y.y/4.4.4");
  game.play("2");
  EXPECT_THAT(game.rules.view(game.state).choices.at(0).victims, ElementsAre(1, 1, 1));
  EXPECT_EQ(game.play("t1").position(), "30.y.y/y.y.y 1 roll");
}

TEST(LudoWalls, EnemyWallOnTheStartKeepsTokensInTheYard) {
  EXPECT_EQ(TestGame("tokens=2,pairs=wall", "y.9/26.26").play("6").legal(), "t2");
  EXPECT_EQ(TestGame("tokens=2,preset=british", "y.9/26.26").play("6").refusal("enter"), "wall");
}

TEST(LudoWalls, CannotBePassedOrLandedOn) {
  EXPECT_EQ(TestGame("tokens=2,pairs=wall", "28.1/4.4").play("1").legal(), "t1 t2");
  EXPECT_EQ(TestGame("tokens=2,pairs=wall", "28.1/4.4").play("2").legal(), "t2");
  EXPECT_EQ(TestGame("tokens=2,pairs=wall", "28.1/4.4").play("5").refusal("t1"), "wall");
}

TEST(LudoWalls, ThreeTokensAreStillAWall) {
  EXPECT_EQ(after("tokens=3,pairs=wall", "28.y.y/4.4.4", "5"), "28.y.y/4.4.4 1 roll");
}

TEST(LudoWalls, OwnWallDoesNotBlock) {
  EXPECT_EQ(after("tokens=3,pairs=wall", "3.5.5/y.y.y", "4 t1"), "7.5.5/y.y.y 1 roll");
}

TEST(LudoWalls, TwoColoursOnASafeSquareAreNoWall) {
  EXPECT_EQ(after("tokens=1,pairs=wall", "32/21/8", "4 t1"), "36/21/8 1 roll");
}

TEST(LudoWalls, WallPastTheHomeColumnDoesNotBlockIt) {
  EXPECT_EQ(after("tokens=2,pairs=wall", "49.y/25.25", "4 t1"), "53.y/25.25 1 roll");
}

TEST(LudoPairs, MayBeForbiddenExceptAtTheFinish) {
  EXPECT_EQ(TestGame("tokens=2,pairs=forbidden", "3.5/y.y").play("2").refusal("t1"), "own_token");
  EXPECT_EQ(TestGame("tokens=2,pairs=forbidden", "0.y/y.y").play("6").legal(), "t1");
  EXPECT_EQ(TestGame("tokens=2,pairs=forbidden", "51.53/y.y").play("2").legal(), "t2");
  EXPECT_EQ(TestGame("tokens=3,pairs=forbidden", "54.56.y/y.y.y").play("2").legal(), "t1");
  EXPECT_EQ(TestGame("tokens=1,pairs=forbidden,finish=bounce", "53/y").play("6").legal(), "t1");
}

TEST(LudoFinish, OvershootingFollowsTheOption) {
  EXPECT_EQ(TestGame("tokens=2", "53.1/y.y").play("6").refusal("t1"), "overshoots");
  EXPECT_EQ(TestGame("tokens=2", "56.1/y.y").play("6").refusal("t1"), "token_finished");
  EXPECT_EQ(after("tokens=2,finish=any", "53.1/y.y", "5 t1"), "56.1/y.y 1 roll");

  TestGame bounce("tokens=2,finish=bounce", "53.1/y.y");
  EXPECT_EQ(bounce.play("5 t1").position(), "54.1/y.y 1 roll");
  EXPECT_THAT(std::get<Moved>(bounce.events.back()).path, ElementsAre(54, 55, 56, 55, 54));
}

TEST(LudoFinish, FirstHomeWinsAndTheRestAreRankedByProgress) {
  TestGame game("tokens=1", "50/7/30/7");
  game.play("6 t1");
  EXPECT_EQ(game.rules.turn(game.state), Turn::over());
  EXPECT_EQ(game.rules.result(game.state), (Result{{1, 3, 2, 3}, "all_home"}));
}

TEST(LudoFinish, PlayingOnSkipsFinishedPlayers) {
  TestGame game("tokens=1,play_on=on", "50/y/54");
  EXPECT_EQ(game.play("6 t1 1 1 t1").position(), "#1/y/55 1 roll");
  game.play("2 1 t1");
  EXPECT_EQ(game.rules.result(game.state), (Result{{1, 3, 2}, "all_home"}));
}

TEST(LudoLeaving, TakesTheTokensOffAndTheLastPlace) {
  TestGame game("tokens=1", "5/9/y 1 move:3");
  Events<Event> events;
  game.rules.forfeit(game.state, 1, Cause::left, events);
  EXPECT_EQ(game.position(), "5/x3/y 2 roll");
  game.rules.forfeit(game.state, 0, Cause::resigned, events);
  EXPECT_EQ(game.rules.result(game.state), (Result{{2, 3, 1}, "resigned"}));
}

TEST(LudoPositions, ImpossibleOnesAreRefused) {
  const auto refusal = [](std::string_view text) {
    return code_of(make_rules<Rules>("tokens=2,pairs=forbidden", 2).parse_position(text));
  };
  EXPECT_EQ(refusal("y.y"), "position_size");
  EXPECT_EQ(refusal("y.y/y"), "position_size");
  EXPECT_EQ(refusal("y.57/y.y"), "position_step");
  EXPECT_EQ(refusal("y.y/y.y 2"), "no_such_seat");
  EXPECT_EQ(refusal("y.y/y.y 0 move:7"), "position_form");
  EXPECT_EQ(refusal("y.y/y.y 0 move:3"), "position_no_move");
  EXPECT_EQ(refusal("4.4/y.y"), "position_crowded");
  EXPECT_EQ(refusal("30.y/4.y"), "position_crowded");
  EXPECT_EQ(refusal("56.56/y.y"), "position_places");
  EXPECT_EQ(refusal("#2/y.y"), "position_places");
  EXPECT_EQ(refusal("#1/x2"), "position_places");
}

/// The mean number of rolls that a lone token takes from the yard to the finish.
double mean_rolls(std::string_view finish_rule) {
  const auto rules =
      make_rules<Rules>("tokens=1,three_sixes=no-limit,finish=" + std::string(finish_rule), 2);
  std::array<double, finish + 2> rolls_from{};  // By step + 1.
  for (RouteStep step = finish - 1; step >= yard; --step) {
    double sum = die_faces;
    int moving_faces = 0;
    for (int face = 1; face <= die_faces; ++face) {
      State state = rules.start();
      state.tokens[0][0] = step;
      Events<Event> events;
      rules.apply(state, chance_actor, Move::die(face), events);
      if (state.phase != Phase::move) continue;
      rules.apply(state, 0, rules.default_move(state, 0), events);
      sum += rolls_from[state.tokens[0][0] + 1];
      ++moving_faces;
    }
    rolls_from[step + 1] = sum / moving_faces;
  }
  return rolls_from[yard + 1];
}

TEST(LudoKnownValues, LoneTokenNeedsTheKnownNumberOfRolls) {
  EXPECT_NEAR(mean_rolls("exact"), 26.762, 0.0005);
  EXPECT_NEAR(mean_rolls("any"), 22.476, 0.0005);
}

}  // namespace
}  // namespace ply::ludo
