#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/match/any_match.hpp"

// Passes variations and notes between a match and another program's file, in any format.

namespace ply {

/// A game in a file may have at most this many comments, marks and moves in variations.
inline constexpr std::size_t max_file_notes = 500'000;

/// Visits the moves of a tree as a book prints them: a move, the variations that
/// replace it, and only then its own line. `on_move` is told if its node opens a variation, and
/// `on_close` is called where one ends.
template <class OnMove, class OnClose>
void walk_in_reading_order(const GameTree& tree, OnMove on_move, OnClose on_close) {
  struct Task {
    GameTree::Index node;  ///< With 0, a variation is to be closed.
    bool opens_variation;
  };
  const std::vector<GameNode>& nodes = tree.nodes;
  const std::vector<GameTree::Index> siblings = tree.next_siblings();
  std::vector<Task> tasks;
  if (nodes.size() > 1) tasks.push_back({1, false});
  while (!tasks.empty()) {
    const auto [node, opens_variation] = tasks.back();
    tasks.pop_back();
    if (node == 0) {
      on_close();
      continue;
    }
    if (opens_variation) {
      if (siblings[node] != 0) tasks.push_back({siblings[node], true});
      tasks.push_back({0, false});
    }
    on_move(nodes[node], opens_variation);
    if (node + 1 < nodes.size() && nodes[node + 1].ply > nodes[node].ply)
      tasks.push_back({node + 1, false});
    if (!opens_variation && siblings[node] != 0) tasks.push_back({siblings[node], true});
  }
}

/// False for a game that has not begun, or that ended before its first move.
bool has_moves(const AnyMatch& match);

/// Adds the notes of `more` to those of `notes`.
void merge_notes(Notes& notes, Notes more);

/// Gives a match the tree that its file had. A variation that the rules refuse is kept as a
/// comment, with a warning. A tree that `is_legal` is not played again.
Expected<void> attach_tree(AnyMatch& match, GameTree tree, bool is_legal,
                           std::vector<Warning>& warnings);

/// The match's tree as a file shows it. It lacks endings, and the moves of which `is_written` is
/// false; their notes go to the move before. A file's main line is the game, so moves that go on
/// from the game's last one become a variation that repeats it, or a comment if it has none.
GameTree tree_for_file(const AnyMatch& match, bool (*is_written)(std::string_view move));

/// A comment without control characters other than line breaks and tabs.
std::string plain_comment(std::string_view comment);

/// A warning for each kind of thing in the match that the format cannot hold.
std::vector<Warning> left_out_by(const FileFormat& format, const AnyMatch& match);

}  // namespace ply
