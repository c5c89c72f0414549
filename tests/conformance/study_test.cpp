#include "engine/api/study_operations.hpp"

#include "engine/formats/game_files.hpp"
#include "engine/match/entry_text.hpp"
#include "tests/conformance/conformance.hpp"

namespace ply::testing {
namespace {

using api::EditKind;

/// Edits a study as a page does, which knows the tree only from the replies.
class StudyClient {
 public:
  explicit StudyClient(const AnyMatch& source) : match_(source.fork()) {
    take(must(api::study(match_)));
  }

  AnyMatch& match() { return match_; }
  const GameTree& tree() const { return tree_; }
  const api::StudyJson& last() const { return last_; }

  void edit(const api::EditRequest& request) { take(must(api::edit(match_, request))); }

  void visit_any(Random& random) {
    edit({.path = tree_.path_to(random.below(static_cast<int>(tree_.nodes.size())))});
  }

  /// Adds a move, an outcome of chance or a resignation.
  void add_any(Random& random) {
    AnyMatch trial = match_.fork();
    if (trial.turn().is_over()) return;
    const Seat seat = trial.line().playing().first();
    if (!random.percent(10) || !trial.end(Ending::departure(seat, Cause::resigned)))
      play_at_random(trial, random);
    const Entry& entry = trial.entries().back();
    edit({.kind = EditKind::add,
          .moves = {entry.move},
          .seat = entry.actor == chance_actor ? std::nullopt : std::optional(entry.actor)});
    RC_ASSERT(match_.position().view() == trial.position().view());
  }

  void edit_any(Random& random) {
    if (random.percent(50)) visit_any(random);
    const int kind = random.below(10);
    if (kind < 5) return add_any(random);
    if (kind == 5 && last_.current > 0) return edit({.kind = EditKind::remove});
    if (kind == 6) return edit({.kind = EditKind::promote});
    if (kind == 7) return edit({.kind = EditKind::make_main});
    edit({.kind = EditKind::annotate,
          .notes = Notes{.comment = "<b>" + std::to_string(random.below(1'000)) + "</b>",
                         .glyphs = {1 + random.below(6)},
                         .spent_ms = random.below(100'000)}});
  }

  std::string saved() const { return json_text(to_json(must(api::study_record(match_)))); }

 private:
  void take(api::StudyJson reply) {
    tree_.splice(reply.at, reply.removed, {reply.nodes.begin(), reply.nodes.end()});
    RC_ASSERT(tree_ == match_.study()->tree());
    RC_ASSERT(must(tree_.find(reply.path)) == reply.current);
    RC_ASSERT(match_.entries().size() == reply.path.size());
    for (GameTree::Index node = reply.current; node > 0; node = tree_.parent_of(node))
      RC_ASSERT(match_.entries()[tree_.nodes[node].ply - 1].move == tree_.nodes[node].move);
    last_ = std::move(reply);
  }

  AnyMatch match_;
  GameTree tree_{{}};
  api::StudyJson last_;
};

/// Half of the matches get a clock.
AnyMatch begun_match(const AnyMatch& fresh, Random& random) {
  Header header = fresh.header();
  if (random.percent(50)) header.clocks = {{.start_ms = 60'000, .increment_ms = 1'000}};
  AnyMatch match = must(AnyMatch::open(registered_games(), header));
  for (int plies = random.below(30); plies > 0 && !match.turn().is_over(); --plies)
    play_at_random(match, random);
  if (match.undo_target() && random.percent(30)) must(match.undo());
  return match;
}

AnyMatch loaded_study(const Record& record) {
  return must(AnyMatch::replay(registered_games(), record));
}

TEST_P(Conformance, AStudyIsSavedWholeAndItsMainLineNeedsNoTree) {
  for_matches(1, [](AnyMatch& match, Random& random) {
    StudyClient study(begun_match(match, random));
    for (int edits = 0; edits < 25; ++edits) study.edit_any(random);
    study.edit({.kind = EditKind::annotate, .notes = Notes{.comment = "kept"}});

    Record record = must(parse_record(study.saved()));
    RC_ASSERT(StudyClient(loaded_study(record)).tree() == study.tree());
    record.tree.clear();
    study.edit({.path = Path(study.tree().main_plies())});
    RC_ASSERT(loaded_study(record).position().view() == study.match().position().view());
    RC_ASSERT(loaded_study(record).line().plies() == study.tree().main_plies());
  });
}

TEST_P(Conformance, EveryEditOfAStudyCanBeUndoneAndRedone) {
  for_matches(1, [](AnyMatch& match, Random& random) {
    StudyClient study(begun_match(match, random));
    const std::string before = study.saved();
    for (int edits = 0; edits < 15; ++edits) study.edit_any(random);
    const std::string after = study.saved();
    while (study.last().can_undo) study.edit({.kind = EditKind::undo});
    RC_ASSERT(study.saved() == before);
    while (study.last().can_redo) study.edit({.kind = EditKind::redo});
    RC_ASSERT(study.saved() == after);
  });
}

TEST_P(Conformance, ARefusedEditChangesNoStudy) {
  for_matches(1, [](AnyMatch& match, Random& random) {
    RC_ASSERT(code_of(api::edit(match, {})) == "no_study");
    StudyClient study(begun_match(match, random));
    const std::string before = study.saved();
    const std::string legal = known_moves(match, actors_of(match).front()).front();
    for (const api::EditRequest& request : std::vector<api::EditRequest>{
             {.path = Path{99}},
             {.kind = EditKind::add, .moves = {legal, "no-such-move"}},
             {.kind = EditKind::add, .moves = {legal, take_back_text(0)}},
             {.kind = EditKind::add, .moves = {legal}, .seat = max_seats},
             {.kind = EditKind::annotate, .notes = Notes{.glyphs = {max_glyph + 1}}},
             {.kind = EditKind::remove},
             {.kind = EditKind::undo},
             {.kind = EditKind::redo}}) {
      RC_ASSERT(!api::edit(study.match(), request));
      RC_ASSERT(study.saved() == before);
    }
  });
}

TEST_P(Conformance, PlayingOnInAStudyLeavesItsTreeAsItWas) {
  for_matches(1, [](AnyMatch& match, Random& random) {
    StudyClient study(begun_match(match, random));
    for (int round = 0; round < 8; ++round) {
      study.edit_any(random);
      const std::string before = study.saved();
      AnyMatch& open = study.match();
      for (int step = 0; step < 4; ++step) {
        if (open.undo_target() && random.percent(50)) {
          must(open.undo());
        } else if (!open.turn().is_over()) {
          play_at_random(open, random);
        }
      }
      RC_ASSERT(study.saved() == before);
      if (random.percent(30)) must(open.branch("", ""));
      study.visit_any(random);
    }
  });
}

/// The first game of a text that is given with the name of its game.
FileGame read_for(const AnyGame& game, const std::string& text, const Header& header) {
  FileGame read{"", fail("no_games")};
  TextStream stream(text);
  read_games({&game, 1}, stream, {.list_header = header}, [&](FileGame first) {
    read = std::move(first);
    return false;
  });
  return read;
}

TEST_P(Conformance, APositionsTextOpensAsAFile) {
  for_matches(1, [](AnyMatch& match, Random& random) {
    play_into_the_game(match, random);
    const auto text = match.position().text();
    if (!text) return;
    Header header = match.header();
    header.position.clear();
    const AnyMatch opened = must(read_for(game(), *text + '\n', header).match);
    RC_ASSERT(opened.position().text().value() == *text);
  });
}

}  // namespace
}  // namespace ply::testing
