#include "engine/api/study_operations.hpp"

#include <memory>
#include <utility>

#include "engine/match/tree_replay.hpp"

namespace ply::api {
namespace {

/// Replays the nodes that a splice has added, for their events, and then goes to the current node.
StudyJson study_json(AnyMatch& match, const Splice& splice) {
  const Study& state = *match.study();
  const GameTree& tree = state.tree();
  StudyJson json{.at = splice.at,
                 .removed = splice.removed,
                 .current = state.current(),
                 .path = tree.path_to(state.current()),
                 .can_undo = state.can_undo(),
                 .can_redo = state.can_redo()};
  if (splice.added > 0) {
    follow(match, tree, splice.at == 0 ? 0 : tree.parent_of(splice.at));
    Line line = match.line().first(match.line().plies());
    json.nodes = std::vector<NodeJson>(splice.added);
    GameTree::Index index = splice.at;
    for (NodeJson& node : json.nodes) {
      static_cast<GameNode&>(node) = tree.nodes[index++];
      if (node.ply > 0) play_node(line, node, &node.events.items).value();
    }
  }
  follow(match, tree, state.current());
  json.snapshot = snapshot_json(match);
  return json;
}

/// Edits `tree`, and returns the node that is then the current one.
Expected<GameTree::Index> edit_tree(GameTree& tree, GameTree::Index node, const AnyMatch& match,
                                    const EditRequest& request) {
  switch (request.kind) {
    case EditKind::add: {
      AnyMatch trial = match.fork();
      follow(trial, tree, node);
      return add_moves(tree, node, trial.line().first(trial.line().plies()), request.moves,
                       request.seat);
    }
    case EditKind::annotate:
      static_cast<Notes&>(tree.nodes[node]) = request.notes.value_or(Notes{});
      return node;
    case EditKind::promote:
      return tree.promote(node);
    case EditKind::make_main:
      return tree.make_main(node);
    default:
      if (node == 0) return fail("no_such_node");
      const GameTree::Index parent = tree.parent_of(node);
      tree.remove(node);
      return parent;
  }
}

Expected<Splice> edit_study(Study& state, const AnyMatch& match, const EditRequest& request) {
  if (request.kind == EditKind::undo) {
    if (!state.can_undo()) return fail("nothing_to_undo");
    return state.undo();
  }
  if (request.kind == EditKind::redo) {
    if (!state.can_redo()) return fail("nothing_to_redo");
    return state.redo();
  }
  const auto node = request.path ? state.tree().find(*request.path) : state.current();
  if (!node) return failure(node);
  if (request.kind == EditKind::visit) {
    state.select(*node);
    return Splice{};
  }
  GameTree edited = state.tree();
  const auto current = edit_tree(edited, *node, match, request);
  if (!current) return failure(current);
  if (const auto valid = edited.check_form(); !valid) return failure(valid);
  state.select(*node);
  return state.commit(std::move(edited), *current);
}

}  // namespace

Expected<StudyJson> study(AnyMatch& match) {
  auto state = match.study() ? match.study() : std::make_shared<Study>(match.tree());
  match = AnyMatch::open({&match.game(), 1}, study_header(match)).value();
  match.study() = state;
  return study_json(match, {.added = state->tree().nodes.size()});
}

Expected<StudyJson> edit(AnyMatch& match, const EditRequest& request) {
  if (!match.study()) return fail("no_study");
  const auto splice = edit_study(*match.study(), match, request);
  if (!splice) return failure(splice);
  return study_json(match, *splice);
}

Expected<MatchRecordJson> study_record(const AnyMatch& match) {
  if (!match.study()) return fail("no_study");
  const GameTree& tree = match.study()->tree();
  AnyMatch whole = match.fork();
  // The times of the moves in the log may have been edited since.
  whole.truncate_log(0);
  follow(whole, tree, tree.main_plies());
  whole.set_tree(tree);
  return record_json(whole);
}

}  // namespace ply::api
