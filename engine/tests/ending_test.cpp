#include <gmock/gmock.h>

#include "engine/coach/finding.hpp"
#include "engine/match/entry_text.hpp"
#include "engine/match/file_format.hpp"
#include "engine/tests/race.hpp"

namespace ply::testing {
namespace {

TEST(Ending, EachHasItsTextInRecords) {
  const std::vector<std::pair<Ending, Entry>> spellings{
      {Ending::departure(1, Cause::resigned), {1, "resign"}},
      {Ending::departure(0, Cause::timed_out), {0, "time-out"}},
      {Ending::departure(2, Cause::left), {2, "leave"}},
      {Ending::agreement(1), {1, "agree-draw"}},
      {Ending::abort(), {0, "abort"}},
      {Ending::double_forfeit(), {0, "double-forfeit"}},
      {Ending::adjudication({2, 1, 2}), {0, "adjudicate:2-1-2"}}};
  for (const auto& [ending, entry] : spellings) {
    EXPECT_EQ(entry_of(ending), entry);
    EXPECT_EQ(ending_in(entry), ending);
    EXPECT_EQ(is_host_only(entry.move), entry.move != "resign");
  }
  EXPECT_EQ(ending_in({0, "walk"}), std::nullopt);
}

TEST(Ending, OtherThanADepartureGivesItsResultAndCanBeUndone) {
  const std::vector<std::pair<Ending, Result>> results{
      {Ending::abort(), {{0, 0}, "aborted"}},
      {Ending::double_forfeit(), {{2, 2}, "double_forfeit"}},
      {Ending::adjudication({2, 1}), {{2, 1}, "adjudicated"}}};
  for (const auto& [ending, result] : results) {
    AnyMatch match = race::after("walk");
    must(match.end(ending));
    EXPECT_EQ(match.result(), result);
    EXPECT_EQ(code_of(match.end(ending)), "game_over");
    must(match.undo());
    EXPECT_EQ(match.result(), std::nullopt);
  }
}

TEST(Ending, AnAdjudicationMustRankEverySeat) {
  for (const char* text : {"adjudicate:", "adjudicate:1", "adjudicate:2-2", "adjudicate:1-3",
                           "adjudicate:1-2-3", "adjudicate:1-x", "adjudicate:1-1-1-1-1-1-1-1"}) {
    EXPECT_EQ(code_of(race::after("").play(text)), "bad_ranks") << text;
  }
}

TEST(Ending, NobodyWinsAfterADoubleForfeit) {
  EXPECT_EQ(final_standings(Ending::double_forfeit().default_result(2)), Standings{});
}

TEST(FileFormat, APlayerIsReadBackFromItsName) {
  for (const Participant& player : std::vector<Participant>{{.name = "Ada (Club)"},
                                                            {.name = std::string(300, 'n')},
                                                            {BotPlayer{3}},
                                                            {BotPlayer{2}, "Robo (old)"}}) {
    EXPECT_EQ(participant_from_file(name_for_file(player)), player);
  }
}

TEST(Record, ADateIsADayOfTheCalendar) {
  for (const char* date : {"2024-02-29", "2000-02-29", "1851-06-21"}) EXPECT_TRUE(is_date(date));
  for (const char* text : {"", "1900-02-29", "2024-13-01", "2024-04-31", "2024.03.05", "2024-3-5",
                           "2024--1-01", "2024-01-00"}) {
    EXPECT_FALSE(is_date(text)) << text;
  }
}

}  // namespace
}  // namespace ply::testing
