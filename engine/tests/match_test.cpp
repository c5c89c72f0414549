#include <gmock/gmock.h>

#include "engine/match/record_json.hpp"
#include "engine/tests/race.hpp"

namespace ply::testing {
namespace {

using race::after;

const std::vector<Participant> person_and_bot{{}, {BotPlayer{1}}};

std::string squares_of(const AnyMatch& match) {
  return match.position().diagram();
}

/// Adds the outcome of chance for random bits whose value is `ticket`.
void draw_ticket(AnyMatch& match, std::uint8_t ticket) {
  RandomBits draw{};
  draw.back() = ticket;
  must(match.append(must(match.entry_for(draw))));
}

TEST(Match, OpeningResolvesTheHeader) {
  const Header header = after("", "preset=sprint", {{}, {BotPlayer{}}}).header();
  EXPECT_EQ(header.revision, 2);
  EXPECT_EQ(header.options, must(parse_settings("goal=2,walking=true")));
  EXPECT_EQ(header.seats[1].player, Player(BotPlayer{2}));
}

TEST(Match, OpeningRefusesWhatTheGameDoesNotOffer) {
  const auto code = [](const Header& header) {
    return code_of(AnyMatch::open(race::games(), header));
  };
  EXPECT_EQ(code({.game = "go"}), "unknown_game");
  EXPECT_EQ(code({.game = "race", .revision = 0}), "no_such_revision");
  EXPECT_EQ(code({.game = "race", .seats = std::vector<Participant>(4)}), "seat_count");
  EXPECT_EQ(code({.game = "race", .seats = {{}, {BotPlayer{3}}}}), "no_such_level");
  EXPECT_EQ(code({.game = "race", .seats = {{}, {.name = std::string(1'001, 'n')}}}),
            "name_too_long");
  EXPECT_EQ(code({.game = "race", .position = "3 0"}), "no_positions");
}

TEST(Match, LogHoldsActorsAndCanonicalText) {
  EXPECT_THAT(after("ROLL,3 0@cheer back:1").entries(),
              ::testing::ElementsAre(Entry{0, "roll"}, Entry{chance_actor, "3", true},
                                     Entry{0, "cheer"}, Entry{1, "back:1"}));
}

TEST(Match, RefusedEntryChangesNothing) {
  AnyMatch match = after("walk roll");
  const Record before = match.record();
  JsonArray events;
  EXPECT_EQ(code_of(match.play("4", &events)), "impossible_outcome");
  EXPECT_EQ(code_of(match.play("1@walk", &events)), "not_your_turn");
  EXPECT_EQ(code_of(match.play("2@resign", &events)), "no_such_seat");
  EXPECT_EQ(code_of(match.play("-1@1", &events)), "no_such_seat");
  for (const std::string target : {"2", "-1", "", "x"}) {
    EXPECT_EQ(code_of(match.play("0@take-back-to:" + target, &events)), "bad_take_back");
  }
  EXPECT_EQ(match.record(), before);
  EXPECT_EQ(squares_of(match), "1 0");
  EXPECT_TRUE(events.empty());
}

TEST(Match, MoveListIsPlayedWholeOrNotAtAll) {
  AnyMatch match = after("walk");
  EXPECT_EQ(match.play_all("walk walk fly").error().place,
            (Place{"move", {{"number", 3}, {"move", "fly"}}}));
  EXPECT_EQ(match.record(), after("walk").record());
  EXPECT_EQ(squares_of(match), "1 0");
}

TEST(Undo, ReturnsToTheLastDecisionOfAPerson) {
  AnyMatch match = after("walk walk walk walk", "", person_and_bot);
  must(match.undo());
  EXPECT_EQ(squares_of(match), "1 1");
  EXPECT_EQ(match.entries().back(), (Entry{0, "take-back-to:2"}));
  must(match.undo());
  EXPECT_EQ(code_of(match.undo()), "nothing_to_undo");
  EXPECT_EQ(match.entries().size(), 6);
}

TEST(Undo, RedoRemovesTakeBacksUntilAnotherMoveIsPlayed) {
  AnyMatch match = after("walk walk walk");
  const Record before = match.record();
  EXPECT_EQ(code_of(match.redo()), "nothing_to_redo");
  must(match.undo());
  must(match.undo());
  must(match.redo());
  must(match.redo());
  EXPECT_EQ(match.record(), before);
  must(match.undo());
  must(match.play("roll"));
  EXPECT_FALSE(match.can_redo());
}

TEST(Undo, PassesOverForcedMovesButNotOverRealDice) {
  AnyMatch match = after("roll", "walking=false");
  draw_ticket(match, 0);
  EXPECT_EQ(match.undo_target(), std::nullopt);
  must(match.play_all("roll 2 roll"));
  EXPECT_EQ(match.undo_target(), 3);
}

TEST(Undo, MoveThatIsUnlistedOrOutOfTurnIsADecision) {
  EXPECT_EQ(after("back:1", "walking=false").undo_target(), 0);
  EXPECT_EQ(after("1@cheer", "walking=false").undo_target(), 0);
}

TEST(Undo, PastADrawIsRememberedAndRerollsNothing) {
  AnyMatch match = after("roll");
  draw_ticket(match, 5);
  must(match.play("walk"));
  must(match.undo());
  EXPECT_FALSE(match.has_undone_draw());
  EXPECT_EQ(match.next_draw(), 1);
  must(match.undo());
  EXPECT_EQ(match.next_draw(), 0);
  must(match.play("walk"));
  EXPECT_TRUE(match.has_undone_draw());
  EXPECT_TRUE(must(AnyMatch::replay(race::games(), match.record())).has_undone_draw());
}

TEST(Undo, PastRealDiceUndoesNoDraw) {
  EXPECT_FALSE(after("roll 3 0@take-back-to:0").has_undone_draw());
}

TEST(Undo, ReachesEveryPlyOnEitherSideOfACheckpoint) {
  AnyMatch match = after("", "goal=1000");
  std::vector<std::string> seen;
  for (int ply = 0; ply < 100; ++ply) {
    seen.push_back(squares_of(match));
    must(match.play("walk"));
  }
  for (std::size_t ply = seen.size(); ply-- > 0;) {
    EXPECT_EQ(match.line().first(ply / 2).position().diagram(), seen[ply / 2]);
    must(match.undo());
    EXPECT_EQ(squares_of(match), seen[ply]);
  }
}

TEST(Undo, LeavesNoCheckpointOfWhatWasTakenBack) {
  AnyMatch match = after("", "goal=1000");
  for (int ply = 0; ply < 70; ++ply) must(match.play("walk"));
  must(match.play("0@take-back-to:20"));
  for (int turn = 0; turn < 26; ++turn) must(match.play_all("roll 3"));
  must(match.play("0@take-back-to:68"));
  EXPECT_EQ(squares_of(match), "46 46");
}

TEST(Departure, OthersPlayOnUntilOneIsLeft) {
  AnyMatch match = after("roll", "", std::vector<Participant>(3));
  JsonArray events;
  must(match.play("0@time-out", &events));
  EXPECT_EQ(Json(events), must(parse_json(R"([{"type": "timed_out", "seat": 0}])")));
  EXPECT_EQ(match.turn().must, SeatSet::only(1));
  EXPECT_EQ(code_of(match.play("0@resign")), "not_playing");
  must(match.play("2@leave"));
  EXPECT_EQ(match.result(), (Result{{2, 1, 2}, "furthest"}));
  EXPECT_EQ(code_of(match.play("1@resign")), "game_over");
}

TEST(AgreedDraw, EndsAGameOfTwoAndCanBeTakenBack) {
  AnyMatch match = after("walk agree-draw");
  EXPECT_EQ(match.result(), (Result{{1, 1}, "agreed"}));
  EXPECT_EQ(code_of(match.play("1@walk")), "game_over");
  must(match.undo());
  EXPECT_EQ(match.result(), std::nullopt);
  EXPECT_EQ(code_of(after("", "", std::vector<Participant>(3)).play("agree-draw")),
            "draw_needs_two");
}

}  // namespace
}  // namespace ply::testing
