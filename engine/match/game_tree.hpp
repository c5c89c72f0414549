#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/seat.hpp"

namespace ply {

inline constexpr std::size_t max_tree_nodes = 200'000;
inline constexpr int max_glyph = 255;

enum class ShapeColour : std::uint8_t { green, red, yellow, blue };
enum class ShapeMark : std::uint8_t { circle, triangle, square, cross };

/// An arrow, or a mark on one square.
struct Shape {
  static constexpr std::string_view optional_members = "to colour mark label";

  std::string from{};
  std::string to{};  ///< Empty for a mark.
  ShapeColour colour = ShapeColour::green;
  ShapeMark mark = ShapeMark::circle;
  std::string label{};  ///< A text that is shown in place of the mark.

  bool operator==(const Shape&) const = default;
};

/// Something that a file says about a node and that only its own format can hold, such as PGN's
/// [%eval 0.2] or SGF's N[name]. It is written back as it was read.
struct Property {
  std::string format{};
  std::string name{};
  std::string value{};

  bool operator==(const Property&) const = default;
};

/// All that is said about a move and the position after it.
struct Notes {
  static constexpr std::string_view optional_members =
      "intro comment glyphs shapes clock_ms spent_ms properties";

  std::string intro{};  ///< A comment before the move, as at the start of a variation.
  std::string comment{};
  std::vector<int> glyphs{};  ///< PGN's numeric annotation glyphs: 1 is "!", and 2 is "?".
  std::vector<Shape> shapes{};
  std::optional<int> clock_ms{};  ///< The time that the mover had left afterwards.
  std::optional<int> spent_ms{};  ///< The time that the move took.
  std::vector<Property> properties{};

  bool operator==(const Notes&) const = default;
};

/// Adds a paragraph to a comment.
void append_comment(std::string& comment, std::string_view text);

struct GameNode : Notes {
  static constexpr std::string_view optional_members = "seat move";

  int ply = 0;  ///< The node's depth. The root is the start position, and has ply 0 and no move.
  /// Empty for an outcome of chance. Until a tree is checked, it means whoever is to act.
  std::optional<Seat> seat{};
  std::string move{};

  bool operator==(const GameNode&) const = default;
};

/// Addresses a node: for each ply, which child leads to it, counted from 0.
using Path = std::vector<int>;

/// A game with its variations and notes. A node's first child continues its line, and the others
/// are variations.
///
/// The nodes are a list in which each node is followed by its descendants, so the main line comes
/// first, and no code needs recursion however deep the tree is. For 1. e4 e5 (1... c5) 2. Nf3:
///
///   move   -  e4  e5  Nf3  c5
///   ply    0   1   2    3   2
struct GameTree {
  using Index = std::size_t;

  std::vector<GameNode> nodes = std::vector<GameNode>(1);

  /// Refuses a list that is no tree or is past the limits. It does not look at the moves.
  Expected<void> check_form() const;

  /// The index that follows a node's descendants.
  Index end_of(Index node) const;
  /// The node must not be the root.
  Index parent_of(Index node) const;
  /// For each node, the index of its next sibling, or 0 if it has none.
  std::vector<Index> next_siblings() const;
  /// The number of moves in the main line.
  std::size_t main_plies() const;
  bool has_variations() const { return main_plies() + 1 < nodes.size(); }

  Expected<Index> find(std::span<const int> path) const;
  Path path_to(Index node) const;

  /// The first child with that move, or 0 if there is none.
  Index child_of(Index parent, std::optional<Seat> seat, std::string_view move) const;

  /// Replaces `count` nodes, from `first` on, and returns them. The list must stay a tree.
  std::vector<GameNode> splice(Index first, std::size_t count, std::vector<GameNode> added);
  /// Adds a line of nodes, whose plies must fit, as a node's last child. Returns the index of the
  /// last of them.
  Index add_line(Index parent, std::vector<GameNode> line);
  /// Removes a node, which must not be the root, and its descendants.
  void remove(Index node);

  // These two return the node's new index.
  /// Moves the variation that holds a node ahead of the one before it.
  Index promote(Index node);
  /// Makes the line that leads to a node the start of the main line.
  Index make_main(Index node);

  bool operator==(const GameTree&) const = default;
};

}  // namespace ply
