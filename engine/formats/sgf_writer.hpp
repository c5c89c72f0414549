#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ply {

/// Writes one SGF game. It starts in the root node.
class SgfWriter {
 public:
  /// `game_type` is the game's number in SGF's property GM.
  explicit SgfWriter(int game_type);

  /// Adds a property to the current node, and escapes its value.
  void add_property(std::string_view name, std::string_view value);
  /// Adds a property with several values, or nothing if there are none.
  void add_list(std::string_view name, std::span<const std::string> values);

  /// Starts the next node. There are ten nodes to a line.
  void add_node();

  /// Each of several lines that follow one node is a branch.
  void open_branch();
  void close_branch() { text_ += ')'; }

  std::string text() const { return text_ + ")\n"; }

 private:
  std::string text_;
  int nodes_ = 0;
};

}  // namespace ply
