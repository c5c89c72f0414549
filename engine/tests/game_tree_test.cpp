#include "engine/match/game_tree.hpp"

#include <gmock/gmock.h>

#include "engine/match/record_json.hpp"
#include "engine/match/study.hpp"
#include "engine/match/tree_replay.hpp"
#include "engine/tests/race.hpp"
#include "tests/support/property.hpp"

namespace ply::testing {
namespace {

/// The same tree in its obvious form.
struct ModelNode {
  std::string move{};
  std::vector<ModelNode> children{};

  ModelNode& at(std::span<const int> path) {
    return path.empty() ? *this : children[path.front()].at(path.subspan(1));
  }

  void list_into(std::vector<GameNode>& nodes, int ply) const {
    nodes.push_back({{}, ply, std::nullopt, move});
    for (const ModelNode& child : children) child.list_into(nodes, ply + 1);
  }

  GameTree tree() const {
    std::vector<GameNode> nodes;
    list_into(nodes, 0);
    return {nodes};
  }

  /// Moves the last variation on the path ahead of the one before it. False on the main line.
  bool promote(Path& path) {
    for (std::size_t ply = path.size(); ply-- > 0;) {
      if (path[ply] == 0) continue;
      std::vector<ModelNode>& siblings = at(std::span(path).first(ply)).children;
      std::swap(siblings[path[ply]], siblings[path[ply] - 1]);
      --path[ply];
      return true;
    }
    return false;
  }
};

Path any_path_in(ModelNode& model) {
  Path path;
  while (!model.at(path).children.empty() && any_between(0, 4) > 0)
    path.push_back(any_between(0, static_cast<int>(model.at(path).children.size()) - 1));
  return path;
}

/// Makes the same random edit in both, and returns the node that it ends on.
GameTree::Index edit_both(GameTree& tree, ModelNode& model, const std::string& new_move) {
  Path path = any_path_in(model);
  GameTree::Index node = must(tree.find(path));
  RC_ASSERT(tree.nodes[node].move == model.at(path).move);
  const int kind = any_between(0, 7);
  if (kind == 0 && !path.empty()) {
    const GameTree::Index parent = tree.parent_of(node);
    tree.remove(node);
    node = parent;
    const int place = path.back();
    path.pop_back();
    model.at(path).children.erase(model.at(path).children.begin() + place);
  } else if (kind == 1) {
    node = tree.promote(node);
    model.promote(path);
  } else if (kind == 2) {
    node = tree.make_main(node);
    while (model.promote(path)) continue;
  } else {
    std::vector<GameNode> line;
    for (int left = any_between(1, 3); left > 0; --left) {
      std::vector<ModelNode>& children = model.at(path).children;
      path.push_back(static_cast<int>(children.size()));
      children.push_back({new_move + std::to_string(left)});
      line.push_back({{}, static_cast<int>(path.size()), std::nullopt, children.back().move});
    }
    node = tree.add_line(node, line);
    RC_ASSERT(tree.child_of(tree.parent_of(node), std::nullopt, line.back().move) == node);
  }
  RC_ASSERT(tree == model.tree());
  RC_ASSERT(tree.path_to(node) == path);
  return node;
}

void check_siblings(const GameTree& tree) {
  const std::vector<GameTree::Index> siblings = tree.next_siblings();
  for (GameTree::Index node = 1; node < tree.nodes.size(); ++node) {
    Path next = tree.path_to(node);
    ++next.back();
    RC_ASSERT(siblings[node] == tree.find(next).value_or(0));
  }
}

TEST(GameTree, EditsAgreeWithATreeOfChildren) {
  check_property(100, [] {
    GameTree tree;
    ModelNode model;
    for (int edit = 0; edit < 30; ++edit) edit_both(tree, model, std::to_string(edit) + ':');
    RC_ASSERT(code_of(tree.check_form()) == "ok");
    check_siblings(tree);
    std::size_t plies = 0;
    for (const ModelNode* node = &model; !node->children.empty(); node = node->children.data())
      ++plies;
    RC_ASSERT(tree.main_plies() == plies);
  });
}

TEST(Study, UndoAndRedoWalkThroughEveryEditAndSplicesDescribeThem) {
  check_property(60, [] {
    Study study{GameTree{}};
    std::vector<ModelNode> history(1);
    std::size_t now = 0;
    GameTree mirror;
    for (int step = 0; step < 40; ++step) {
      const int kind = any_between(0, 4);
      Splice splice;
      if (kind == 0 && now > 0) {
        splice = study.undo();
        --now;
      } else if (kind == 1 && now + 1 < history.size()) {
        splice = study.redo();
        ++now;
      } else {
        GameTree edited = study.tree();
        ModelNode model = history[now];
        const GameTree::Index node = edit_both(edited, model, std::to_string(step) + ':');
        if (edited != study.tree()) {
          history.resize(++now);
          history.push_back(model);
        }
        splice = study.commit(edited, node);
        RC_ASSERT(study.current() == node);
      }
      const GameNode* const added = study.tree().nodes.data() + splice.at;
      mirror.splice(splice.at, splice.removed, {added, added + splice.added});
      RC_ASSERT(study.tree() == history[now].tree());
      RC_ASSERT(mirror == study.tree());
      RC_ASSERT(study.current() < mirror.nodes.size());
      RC_ASSERT(study.can_undo() == (now > 0));
      RC_ASSERT(study.can_redo() == (now + 1 < history.size()));
    }
  });
}

TEST(Study, ForgetsItsOldestEdits) {
  Study study{GameTree{}};
  for (std::size_t edit = 1; edit <= max_study_undos + 5; ++edit)
    study.commit({{GameNode{{.comment = std::to_string(edit)}}}}, 0);
  std::size_t undone = 0;
  for (; study.can_undo(); ++undone) study.undo();
  EXPECT_EQ(undone, max_study_undos);
  EXPECT_EQ(study.tree().nodes[0].comment, "5");
}

GameTree walks_at(const std::vector<int>& plies) {
  GameTree tree;
  for (const int ply : plies) tree.nodes.push_back({{}, ply, std::nullopt, "walk"});
  return tree;
}

TEST(GameTree, FindsOnlyTheNodesThatItHas) {
  const GameTree tree = walks_at({1, 2, 1});
  EXPECT_EQ(must(tree.find(Path{1})), 3);
  for (const Path& path : {Path{2}, Path{-1}, Path{0, 1}, Path{1, 0}, Path{0, 0, 0}})
    EXPECT_EQ(code_of(tree.find(path)), "no_such_node");
}

TEST(GameTree, RefusesAListThatIsNoTree) {
  for (const std::vector<int>& plies : {std::vector{2}, {0}, {-1}, {1, 3}, {1, 2, 1, 3}})
    EXPECT_EQ(code_of(walks_at(plies).check_form()), "tree_order");
  EXPECT_EQ(code_of(GameTree{{GameNode{{}, 0, 0, "walk"}}}.check_form()), "tree_order");
  EXPECT_EQ(code_of(GameTree{{GameNode{}, GameNode{{}, 1}}}.check_form()), "tree_order");
  for (const Notes& notes : {Notes{.glyphs = {256}}, Notes{.glyphs = {-1}}, Notes{.clock_ms = -1},
                             Notes{.spent_ms = -1}})
    EXPECT_EQ(code_of(GameTree{{GameNode{notes}}}.check_form()), "tree_notes");
}

TEST(GameTree, IsRefusedPastItsLimitsBeforeAnyMoveIsPlayed) {
  const AnyMatch match = must(AnyMatch::open(race::games(), {.game = "race"}));
  GameTree wide = walks_at(std::vector(max_tree_nodes, 1));
  EXPECT_EQ(code_of(wide.check_form()), "ok");
  wide.nodes.push_back(wide.nodes.back());
  wide.nodes[1].move = "fly";
  EXPECT_EQ(code_of(check_tree(wide, match.line())), "tree_too_many_nodes");

  GameTree deep = walks_at(std::vector(max_entries, 1));
  for (std::size_t ply = 0; ply < deep.nodes.size(); ++ply)
    deep.nodes[ply].ply = static_cast<int>(ply);
  EXPECT_EQ(code_of(deep.check_form()), "ok");
  deep.add_line(max_entries, {{{}, static_cast<int>(max_entries) + 1, std::nullopt, "walk"}});
  EXPECT_EQ(code_of(check_tree(deep, match.line())), "too_many_entries");
}

Expected<AnyMatch> race_with_tree(const std::string& entries, const std::string& tree) {
  const auto record = parse_record(
      R"({"format": "plyboard-record", "version": 1, "game": "race", "revision": 2, "options": {},
          "seats": ["human", "human"], "entries": [)" +
      entries + R"(], "tree": [{"ply": 0},)" + tree + "]}");
  if (!record) return failure(record);
  return AnyMatch::replay(race::games(), *record);
}

std::string outline_of_tree(const AnyMatch& match) {
  std::string outline;
  for (const GameNode& node : match.tree().nodes)
    outline += std::to_string(node.ply) + node.move + node.comment + ' ';
  return outline;
}

TEST(RecordTree, NamesTheNodeOrTheFieldThatIsWrong) {
  const auto illegal =
      race_with_tree("", R"({"ply": 1, "move": "walk"}, {"ply": 1, "move": "fly"})");
  ASSERT_FALSE(illegal);
  EXPECT_EQ(illegal.error().place, (Place{"node", {{"number", 2}, {"move", "fly"}}}));
  const auto mistyped = race_with_tree("", R"({"ply": 1, "move": "walk", "glyphs": ["!"]})");
  ASSERT_FALSE(mistyped);
  EXPECT_EQ(mistyped.error().place.details.at(0).text, "tree[1].glyphs[0]");
  EXPECT_EQ(code_of(race_with_tree("", R"({"ply": 1, "seat": 2, "move": "walk"})")),
            "no_such_seat");
}

TEST(RecordTree, TheEntriesAreTheMainLineAndPlayDropsNoNote) {
  AnyMatch match = must(race_with_tree(R"({"actor": 0, "move": "walk"})",
                                       R"({"ply": 1, "move": "roll", "comment": "!"})"));
  EXPECT_EQ(outline_of_tree(match), "0 1walk 1roll! ");
  must(match.play("walk"));
  EXPECT_EQ(outline_of_tree(match), "0 1walk 2walk 1roll! ");
  EXPECT_EQ(match.fork().tree(), match.tree());
}

TEST(RecordTree, AMoveThatIsTakenBackStaysAsAVariationWithItsNote) {
  AnyMatch match = must(race_with_tree(R"({"actor": 0, "move": "walk"})",
                                       R"({"ply": 1, "move": "walk", "comment": "?"},
                                          {"ply": 1, "move": "roll", "comment": "!"})"));
  must(match.undo());
  must(match.play("roll"));
  EXPECT_EQ(outline_of_tree(match), "0 1roll! 1walk? ");
}

TEST(RecordTree, OneLineWithoutNotesIsWrittenAsAPlainRecord) {
  const AnyMatch match =
      must(race_with_tree(R"({"actor": 0, "move": "walk"})", R"({"ply": 1, "move": "walk"})"));
  EXPECT_THAT(record_text(match), ::testing::Not(::testing::HasSubstr("tree")));
}

}  // namespace
}  // namespace ply::testing
