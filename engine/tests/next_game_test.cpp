// How the players of one game are seated at another.

#include <gmock/gmock.h>

#include <limits>

#include "engine/match/record_json.hpp"
#include "engine/match/series.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {
namespace {

using ::testing::ElementsAre;

const Participant ada{.name = "Ada"};
const Participant helped_bo{.name = "Bo", .helper = true};
const Participant cy{.name = "Cy"};

AnyMatch game_after(const Header& header, std::string_view moves = "") {
  AnyMatch match = must(AnyMatch::open(registered_games(), header));
  must(match.play_all(moves));
  return match;
}

NextRound going_on(const AnyMatch& match, const Header& usual, const SeriesScore& earlier = {}) {
  return must(next_game(lineup_after(match, earlier, ""), game_after(usual), 1));
}

/// Each seat's name, or its bot.
std::vector<std::string> players_in(const NextRound& round) {
  std::vector<std::string> players;
  players.reserve(round.header.seats.size());
  for (const Participant& seat : round.header.seats)
    players.push_back(seat.is_bot() ? "bot" : seat.name);
  return players;
}

TEST(NextGame, KeepsThePeopleAndTheirScoreAndLetsTheNextStartBetweenAnyTwoGames) {
  for (const AnyGame& from : registered_games()) {
    const AnyMatch ended =
        game_after({.game = std::string(from.info.id), .seats = {ada, helped_bo}}, "1@resign");
    for (const AnyGame& to : registered_games()) {
      SCOPED_TRACE(std::string(from.info.id) + " to " + std::string(to.info.id));
      const NextRound next = going_on(ended, {.game = std::string(to.info.id)}, {{2, 1}, 4});
      EXPECT_THAT(next.header.seats, ElementsAre(helped_bo, ada));
      EXPECT_THAT(next.previous_seats, ElementsAre(1, 0));
      EXPECT_EQ(next.score, (SeriesScore{{1, 3}, 4, 0, true}));
      EXPECT_EQ(game_after(next.header).turn().must.first(), 0);
    }
  }
}

TEST(NextGame, MovesTheStartOnFromWhoeverHadItButNotIfNobodyPlayed) {
  const Header ludo{.game = "ludo", .options = {{"first", "1"}}, .seats = {ada, helped_bo, cy}};
  const Header usual{.game = "ludo", .options = {{"first", "3"}}};
  const NextRound next = going_on(game_after(ludo, "roll"), usual);
  EXPECT_THAT(players_in(next), ElementsAre("Cy", "Ada", "Bo"));
  EXPECT_EQ(game_after(next.header).turn().must.first(), 0);
  EXPECT_THAT(players_in(going_on(game_after(ludo), usual)), ElementsAre("Bo", "Cy", "Ada"));
}

TEST(NextGame, KeepsTheBotsThatFitAndRemembersTheWinsOfAll) {
  const Participant bot{BotPlayer{1}};
  const AnyMatch ludo =
      game_after({.game = "ludo", .seats = {ada, bot, cy, bot}}, "0@resign 1@resign 2@resign");
  const NextRound chess = going_on(ludo, {.game = "chess"}, {{1, 2, 0, 0}, 0, 2});
  EXPECT_THAT(players_in(chess), ElementsAre("Cy", "Ada"));
  EXPECT_EQ(chess.score, (SeriesScore{{0, 1}, 0, 3, true}));
  EXPECT_THAT(players_in(going_on(ludo, {.game = "estates"})),
              ElementsAre("bot", "Cy", "bot", "Ada"));
}

TEST(NextGame, GivesALonePersonTheUsualNumberOfBotsAsHighUpTheLevelsAsBefore) {
  const int top = static_cast<int>(game_after({.game = "ludo"}).levels().size());
  for (const auto& [before, after] : {std::pair(BotPlayer{1}, 1), std::pair(BotPlayer{}, top)}) {
    const AnyMatch chess = game_after({.game = "chess", .seats = {ada, {before}}}, "e4");
    const NextRound next = going_on(chess, {.game = "ludo", .seats = {{}, {}, {}}});
    ASSERT_THAT(players_in(next), ElementsAre("bot", "Ada", "bot"));
    EXPECT_THAT(next.previous_seats, ElementsAre(1, 0, no_previous_seat));
    for (const Seat seat : {0, 2}) EXPECT_EQ(next.header.seats[seat].bot()->level, after);
  }
}

TEST(NextGame, KeepsACharacterWhoAlsoPlaysTheNewGame) {
  const Ladder ladder = game_after({.game = "gomoku"}).ladder();
  int kept = 0;
  for (const Opponent& opponent : game_after({.game = "chess"}).ladder()) {
    const Opponent* there = find_opponent(ladder, opponent.character);
    if (there == nullptr) continue;
    const Participant bot{.player = BotPlayer{}, .character = std::string(opponent.character)};
    const AnyMatch chess = game_after({.game = "chess", .seats = {ada, bot}});
    const Participant seated = going_on(chess, {.game = "gomoku"}).header.seats.at(1);
    EXPECT_EQ(seated.character, opponent.character);
    EXPECT_EQ(seated.bot()->level, there->level);
    ++kept;
  }
  EXPECT_GT(kept, 0);
}

TEST(NextGame, TakesTheHouseRulesAndAnEqualClockButNotTheUsualOdds) {
  const AnyMatch ended = game_after({.game = "chess", .seats = {ada, cy}}, "resign");
  const TimeControl minute{60'000};
  const NextRound next =
      going_on(ended, {.game = "gomoku", .options = {{"size", "9"}}, .clocks = {minute}});
  EXPECT_EQ(game_after(next.header).options().number("size"), 9);
  EXPECT_THAT(next.header.clocks, ElementsAre(minute, minute));
  EXPECT_THAT(going_on(ended, {.game = "gomoku", .clocks = {minute, {5'000}}}).header.clocks,
              ElementsAre());

  int tried = 0;
  for (const AnyGame& game : registered_games()) {
    for (const std::string_view step : odds_steps(game.info.options)) {
      const Header usual{.game = std::string(game.info.id),
                         .options = {{"odds", std::string(step)}}};
      // Some steps need other options too, such as a longer line.
      if (!AnyMatch::open(registered_games(), usual)) continue;
      ++tried;
      EXPECT_EQ(game_after(going_on(ended, usual).header).odds().step, 0) << game.info.id;
    }
  }
  EXPECT_GT(tried, 0);
}

TEST(NextGame, KeepsAHeadStartWithItsPersonInEveryGame) {
  const AnyMatch ended = game_after({.game = "chess",
                                     .options = {{"odds", "queen-rooks"}, {"odds_for", "1"}},
                                     .seats = {ada, cy}},
                                    "resign");
  for (const AnyGame& game : registered_games()) {
    if (odds_steps(game.info.options).empty()) continue;
    const NextRound next = going_on(ended, {.game = std::string(game.info.id)});
    ASSERT_THAT(players_in(next), ElementsAre("Cy", "Ada"));
    EXPECT_THAT(game_after(next.header).odds().seats.list(), ElementsAre(0)) << game.info.id;
  }
}

TEST(NextGame, ScalesAHeadStartToWhatTheNewGameAllows) {
  const auto carried = [](const std::string& step, const std::string& game) {
    const AnyMatch ended =
        game_after({.game = "chess", .options = {{"odds", step}}, .seats = {ada, cy}});
    return std::string(game_after(going_on(ended, {.game = game}).header).options().choice("odds"));
  };
  EXPECT_EQ(carried("pawn", "estates"), "250");
  EXPECT_EQ(carried("queen", "estates"), "500");
  EXPECT_EQ(carried("queen-rooks", "estates"), "1000");
  EXPECT_EQ(carried("queen-rooks", "tictactoe"), "one");
}

TEST(NextGame, GivesTheSameHeadStartBackAfterRoundsOfAnyOtherGame) {
  for (const std::string_view step :
       odds_steps(game_after({.game = "chess"}).game().info.options)) {
    const AnyMatch chess =
        game_after({.game = "chess", .options = {{"odds", std::string(step)}}, .seats = {ada, cy}});
    for (const AnyGame& game : registered_games()) {
      const NextRound there = going_on(chess, {.game = std::string(game.info.id)});
      const NextRound again = next_round(game_after(there.header), there.score, "", 1);
      const AnyMatch back =
          game_after(going_on(game_after(again.header), {.game = "chess"}, again.score).header);
      ASSERT_EQ(back.options().choice("odds"), step) << game.info.id;
      EXPECT_EQ(back.header().seats[back.odds().seats.first()], ada) << game.info.id;
    }
  }
}

TEST(NextGame, AddsToAHugeScoreWithoutOverflow) {
  constexpr int most = std::numeric_limits<int>::max();
  const AnyMatch ended = game_after({.game = "chess", .seats = {ada, cy}}, "e4 e5 resign");
  EXPECT_THAT(series_score({{most, most}, most}, ended).wins, ::testing::Each(::testing::Gt(0)));
}

TEST(NextGame, DropsAHeadStartThatABotHadOrThatEveryoneWouldHave) {
  const Participant bot{BotPlayer{1}};
  const Header chess{.game = "chess", .options = {{"odds", "pawn"}}, .seats = {bot, ada}};
  const Header ludo{
      .game = "ludo", .options = {{"odds", "out"}, {"odds_for", "0+1"}}, .seats = {ada, cy, bot}};
  for (const Header& before : {chess, ludo})
    EXPECT_EQ(game_after(going_on(game_after(before), {.game = "gomoku"}).header).odds().step, 0);
}

TEST(NextGame, FillsTheSeatsThatTheHouseRulesNeed) {
  const AnyMatch ended = game_after({.game = "chess", .seats = {ada, cy}}, "resign");
  const NextRound next =
      going_on(ended, {.game = "ludo", .options = {{"teams", "true"}}, .seats = {{}, {}, {}, {}}});
  EXPECT_THAT(players_in(next), ElementsAre("Cy", "Ada", "bot", "bot"));
  EXPECT_TRUE(game_after(next.header).options().flag("teams"));
}

TEST(NextGame, RefusesAGameWithTooFewSeatsAndALineupWithNoStarter) {
  const Lineup three =
      lineup_after(game_after({.game = "ludo", .seats = {ada, helped_bo, cy}}), {}, "");
  EXPECT_EQ(code_of(next_game(three, game_after({.game = "chess"}), 1)), "too_many_people");
  EXPECT_EQ(code_of(next_game({}, game_after({.game = "chess"}), 1)), "no_such_seat");
}

TEST(Helper, StaysWithItsPersonAndMarksOnlyAGameInWhichItChecked) {
  AnyMatch match = game_after({.game = "chess", .seats = {ada, {BotPlayer{1}}}});
  must(match.set_helper(0, true));
  must(match.set_helper(1, true));
  EXPECT_EQ(code_of(match.set_helper(2, true)), "no_such_seat");
  EXPECT_FALSE(match.is_assisted());
  must(match.note_help(HelpKind::helper, 0));

  const AnyMatch reloaded =
      must(AnyMatch::replay(registered_games(), must(parse_record(record_text(match)))));
  EXPECT_TRUE(reloaded.is_assisted());
  EXPECT_EQ(reloaded.help(0), Help{.helper = true});
  const AnyMatch next = game_after(next_round(reloaded, {}, "", 1).header);
  EXPECT_FALSE(next.header().seats[0].helper);
  EXPECT_TRUE(next.header().seats[1].helper);
  EXPECT_FALSE(next.is_assisted());
}

}  // namespace
}  // namespace ply::testing
