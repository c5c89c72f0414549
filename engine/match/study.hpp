#pragma once

#include <cstddef>
#include <vector>

#include "engine/match/any_match.hpp"

namespace ply {

/// The edits that `Study::undo` can take back.
inline constexpr std::size_t max_study_undos = 200;

/// A change to the list of a tree's nodes: from `at` on, `removed` nodes give way to `added` ones.
struct Splice {
  GameTree::Index at = 0;
  std::size_t removed = 0;
  std::size_t added = 0;
};

/// One chapter of a study while it is being edited: a checked tree, its current node, and the
/// edits that can be undone.
class Study {
 public:
  explicit Study(GameTree tree) : tree_(std::move(tree)) {}

  const GameTree& tree() const { return tree_; }
  GameTree::Index current() const { return current_; }
  void select(GameTree::Index node) { current_ = node; }

  /// Replaces the tree by an edited copy, in which `node` is the current one. An edit that changes
  /// nothing cannot be undone.
  Splice commit(GameTree edited, GameTree::Index node);

  bool can_undo() const { return !undos_.empty(); }
  bool can_redo() const { return !redos_.empty(); }
  // Each needs an edit to take back, or to make again.
  Splice undo() { return revert(undos_, redos_); }
  Splice redo() { return revert(redos_, undos_); }

 private:
  /// How to take back a splice.
  struct Reversal {
    GameTree::Index at = 0;
    std::size_t added = 0;
    std::vector<GameNode> removed{};
    GameTree::Index current = 0;
  };

  /// Exchanges the nodes that a splice added for those that it removed, and so turns the reversal
  /// into its own.
  Splice apply(Reversal& reversal);
  Splice revert(std::vector<Reversal>& from, std::vector<Reversal>& to);

  GameTree tree_;
  GameTree::Index current_ = 0;
  std::vector<Reversal> undos_;
  std::vector<Reversal> redos_;
};

/// The header of a study of that match. A study is no game that anybody played, so it has no id, no
/// dice key and no help.
Header study_header(const AnyMatch& match);

/// Makes the log of `match` the line that leads to a node of its tree.
void follow(AnyMatch& match, const GameTree& tree, GameTree::Index node);

}  // namespace ply
