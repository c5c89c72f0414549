#include "engine/match/seat_results.hpp"

#include <gmock/gmock.h>

#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using enum SeatOutcome;

constexpr std::nullopt_t itself = std::nullopt;
const std::vector<Participant> person_and_two_bots{{}, {BotPlayer{2}}, {BotPlayer{1}}};

AnyMatch played(const Header& header, std::string_view moves) {
  AnyMatch match = must(AnyMatch::open(registered_games(), header));
  must(match.play_all(moves));
  return match;
}

TEST(SeatResults, SayHowEachPersonDidOnceTheGameIsOver) {
  const auto results = [](std::string_view moves) {
    return seat_results(played({.game = "tictactoe"}, moves));
  };
  EXPECT_THAT(results("a1 b1"), IsEmpty());
  EXPECT_THAT(results("a1 abort"), IsEmpty());
  EXPECT_THAT(results("a1 b1 a2 b2 a3"),
              ElementsAre(SeatResult{0, won, false, {}, {itself, won}},
                          SeatResult{1, lost, false, {}, {lost, itself}}));
  EXPECT_EQ(results("a1 agree-draw").at(1), (SeatResult{1, drawn, false, {}, {drawn, itself}}));
  EXPECT_EQ(results("a1 double-forfeit").at(1), (SeatResult{1, lost, false, {}, {lost, itself}}));
}

TEST(SeatResults, MarkOnlyTheSeatThatHadHelp) {
  AnyMatch match = played({.game = "tictactoe"}, "a1");
  must(match.note_help(HelpKind::hint, 1));
  must(match.play("0@resign"));
  EXPECT_FALSE(seat_results(match).at(0).helped);
  EXPECT_TRUE(seat_results(match).at(1).helped);
}

TEST(SeatResults, AreOnlyForGamesThatBeganHere) {
  for (const Origin origin : {Origin::position, Origin::file, Origin::retry, Origin::online}) {
    const AnyMatch match = played({.game = "tictactoe", .origin = origin}, "a1 resign");
    EXPECT_THAT(seat_results(match), IsEmpty());
    EXPECT_THAT(match.decided_people().list(), ElementsAre(0, 1));
  }
  const Header mate_in_one{.game = "chess", .position = "4k3/8/4K3/8/8/8/8/R7 w - - 0 1"};
  EXPECT_THAT(seat_results(played(mate_in_one, "Ra8")), IsEmpty());
}

TEST(SeatResults, ReportAResignationWhileBotsPlayOn) {
  for (const char* game : {"ludo", "estates"}) {
    AnyMatch match = played({.game = game, .seats = person_and_two_bots}, "0@resign");
    const SeatResult expected{0, lost, false, 2, {itself, lost, lost}};
    EXPECT_FALSE(match.result()) << game;
    EXPECT_THAT(seat_results(match), ElementsAre(expected)) << game;
    must(match.end(Ending::abort()));
    EXPECT_THAT(seat_results(match), ElementsAre(expected)) << game;
  }
}

TEST(SeatResults, ReportAFirstPlaceWhileBotsPlayOnForPlaces) {
  const Settings options = must(parse_settings("tokens=1,play_on=on,finish=bounce"));
  AnyMatch match = played({.game = "ludo", .options = options, .seats = person_and_two_bots}, "");
  // The bots roll only ones, so they never leave their yards.
  while (match.position().is_playing(0)) {
    ASSERT_THAT(seat_results(match), IsEmpty());
    ASSERT_LT(match.line().plies(), 2'000);
    const Turn turn = match.turn();
    const char* outcome = match.line().plies() == 1 ? "6" : "1";
    must(match.play(turn.is_chance() ? outcome : match.position().default_move(turn.must.first())));
  }
  EXPECT_FALSE(match.result());
  EXPECT_THAT(seat_results(match), ElementsAre(SeatResult{0, won, false, 2, {itself, won, won}}));
}

TEST(SeatResults, NameNoLevelIfSeveralPeoplePlay) {
  const AnyMatch match = played({.game = "ludo", .seats = {{}, {}, {BotPlayer{2}}}}, "1@resign");
  EXPECT_THAT(seat_results(match),
              ElementsAre(SeatResult{1, lost, false, {}, {lost, itself, lost}}));
}

TEST(Begun, NeedsAnEntryOfAPersonOrWithoutPeopleOfAnySeat) {
  const Header bot_first{.game = "tictactoe", .seats = {{BotPlayer{1}}, {}}};
  EXPECT_FALSE(played(bot_first, "a1").is_begun());
  EXPECT_TRUE(played(bot_first, "a1 b1").is_begun());
  EXPECT_TRUE(played(bot_first, "a1 b1 1@take-back-to:1").is_begun());
  EXPECT_TRUE(
      played({.game = "tictactoe", .seats = {{BotPlayer{1}}, {BotPlayer{1}}}}, "a1").is_begun());

  AnyMatch ludo = played({.game = "ludo", .seats = {{BotPlayer{1}}, {}}}, "roll");
  AnyMatch with_real_die = ludo.fork();
  must(ludo.append({chance_actor, "2"}));
  must(with_real_die.play("2"));
  EXPECT_FALSE(ludo.is_begun());
  EXPECT_TRUE(with_real_die.is_begun());
}

}  // namespace
}  // namespace ply::testing
