// Hints, analyses and the take-backs that count as help.

#include <gmock/gmock.h>

#include "engine/match/record_json.hpp"
#include "engine/tests/race.hpp"
#include "games/registry.hpp"

namespace ply::testing {
namespace {

using race::after;
using ::testing::ElementsAre;

const std::vector<Participant> against_bot{{}, {BotPlayer{1}}};

std::vector<int> undos_in(const AnyMatch& match) {
  const AnyMatch reloaded =
      must(AnyMatch::replay({&match.game(), 1}, must(parse_record(record_text(match)))));
  std::vector<int> undos;
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    EXPECT_EQ(reloaded.help(seat), match.help(seat));
    undos.push_back(match.help(seat).undos);
  }
  return undos;
}

void draw_outcome(AnyMatch& match, const char* outcome) {
  must(match.append({chance_actor, outcome}));
}

/// Ludo against a bot. The person has two tokens out, has entered a real 3 and must choose one.
AnyMatch ludo_after_real_three() {
  AnyMatch match = must(AnyMatch::open(registered_games(), {.game = "ludo", .seats = against_bot}));
  must(match.play_all("roll 6 enter roll 1"));
  must(match.play(match.position().default_move(0)));
  must(match.play_all("roll 1 roll 6 enter roll 3"));
  EXPECT_EQ(match.position().moves(0).size(), 2);
  return match;
}

/// The person moves, and the bot replies with drawn dice until the person is to roll again.
void move_and_let_bot_reply(AnyMatch& match) {
  must(match.play(match.position().moves(0).front()));
  while (!match.turn().must.contains(0)) {
    if (match.turn().is_chance()) {
      draw_outcome(match, "1");
    } else {
      must(match.play(match.position().default_move(1)));
    }
  }
}

TEST(Help, HintsAndAnalysesAreCountedForASeatOrForEveryPerson) {
  AnyMatch match = after("walk", "", {{}, {}, {BotPlayer{1}}});
  EXPECT_FALSE(match.is_assisted());
  EXPECT_THAT(record_text(match), ::testing::Not(::testing::HasSubstr("help")));
  must(match.note_help(HelpKind::hint, 1));
  must(match.note_help(HelpKind::hint, 2));
  must(match.note_help(HelpKind::analysis));
  EXPECT_TRUE(match.is_assisted());
  EXPECT_THAT(record_json(match).help, ElementsAre(Help{0, 1}, Help{1, 1}, Help{}));
  EXPECT_THAT(undos_in(match), ElementsAre(0, 0, 0));
  EXPECT_EQ(code_of(match.note_help(HelpKind::hint, 3)), "no_such_seat");
}

TEST(Help, IsNotCountedOnceAPlaceIsDecided) {
  AnyMatch match = after("walk 0@resign", "", {{}, {}, {}});
  must(match.note_help(HelpKind::analysis));
  must(match.play("roll"));
  draw_outcome(match, "2");
  must(match.undo());
  must(match.play("resign"));
  must(match.note_help(HelpKind::hint));
  EXPECT_THAT(record_json(match).help, ElementsAre(Help{}, Help{0, 1, 1}, Help{0, 1, 1}));
}

TEST(Help, AnUndoHelpsThoseWhoseDecisionsItRemovesUntilItIsRedone) {
  AnyMatch match = after("walk walk walk");
  must(match.undo());
  EXPECT_THAT(undos_in(match), ElementsAre(1, 0));
  must(match.redo());
  EXPECT_FALSE(match.is_assisted());
  must(match.play("0@take-back-to:0"));
  EXPECT_THAT(undos_in(match), ElementsAre(1, 1));
}

TEST(Help, UndoingALossIsHelp) {
  for (const char* moves : {"walk walk resign", "walk walk time-out"}) {
    AnyMatch match = after(moves, "", against_bot);
    must(match.undo());
    EXPECT_THAT(undos_in(match), ElementsAre(1, 0)) << moves;
  }
}

TEST(Help, ADrawnRollThatIsTakenBackHelpsEveryPerson) {
  AnyMatch match = after("roll", "", {{}, {}, {BotPlayer{1}}});
  draw_outcome(match, "3");
  must(match.undo());
  EXPECT_THAT(undos_in(match), ElementsAre(1, 1, 0));
}

TEST(Help, MakingABotChooseAgainIsHelp) {
  EXPECT_THAT(undos_in(after("walk walk 0@take-back-to:1", "", against_bot)), ElementsAre(1, 0));
}

TEST(Help, ARecordCannotClaimOtherUndosThanItsLogHas) {
  Record record = after("walk 0@take-back-to:0").record();
  record.header.help = {{.undos = 0}, {.undos = 5}};
  EXPECT_THAT(undos_in(must(AnyMatch::replay(race::games(), record))), ElementsAre(1, 0));
  for (const std::vector<Help>& help : {std::vector<Help>(3), {{.hints = -1}, {}}}) {
    record.header.help = help;
    EXPECT_EQ(code_of(AnyMatch::replay(race::games(), record)), "bad_help");
  }
}

TEST(RealDice, AreCorrectedWithoutHelpAlsoAfterABotHasReplied) {
  AnyMatch match = after("roll 3 roll", "", against_bot);
  draw_outcome(match, "1");
  must(match.undo());
  EXPECT_TRUE(match.turn().is_chance());
  EXPECT_FALSE(match.is_assisted());
  must(match.play("3"));
  EXPECT_THAT(undos_in(match), ElementsAre(0, 0));
}

TEST(RealDice, AreCorrectedWithoutHelpAfterAMoveOnlyIfAnotherNumberIsEntered) {
  for (const auto& [entered, undos] : {std::pair{"4", 0}, {"3", 1}}) {
    AnyMatch match = ludo_after_real_three();
    move_and_let_bot_reply(match);
    must(match.undo());
    must(match.undo());
    must(match.play(entered));
    EXPECT_THAT(undos_in(match), ElementsAre(undos, 0)) << entered;
  }
}

TEST(RealDice, DoNotExcuseAnotherMoveOrTheDecisionsOfALaterRoll) {
  AnyMatch match = ludo_after_real_three();
  const std::size_t before_three = match.line().plies() - 1;
  move_and_let_bot_reply(match);
  AnyMatch other_move = match.fork();
  must(other_move.undo());
  must(other_move.play(other_move.position().moves(0).back()));
  EXPECT_THAT(undos_in(other_move), ElementsAre(1, 0));

  must(match.play_all("roll 2"));
  move_and_let_bot_reply(match);
  must(match.play("0@take-back-to:" + std::to_string(before_three)));
  must(match.play("4"));
  EXPECT_THAT(undos_in(match), ElementsAre(1, 0));
}

TEST(RealDice, ACorrectionDoesNotCancelEarlierHelp) {
  AnyMatch match = after("walk 0@take-back-to:0 roll 3");
  must(match.undo());
  must(match.play("2"));
  EXPECT_THAT(undos_in(match), ElementsAre(1, 0));
}

}  // namespace
}  // namespace ply::testing
