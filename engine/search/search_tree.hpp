#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "engine/search/score.hpp"

namespace ply {

/// A move and what is known of it. Worth is always that to the seat that makes the move.
template <class Move>
struct TreeNode {
  Move move{};
  std::uint8_t seat = 0;
  bool is_proven = false;
  std::int16_t proof = 0;  ///< A `Score`, counted from before the move. 0 is a draw.
  std::uint16_t child_count = 0;
  std::uint32_t first_child = 0;
  std::uint32_t visits = 0;
  std::uint32_t half_points = 0;  ///< Two for each visit that was won, and one for each draw.

  bool is_won() const { return is_proven && proof > 0; }
  bool is_lost() const { return is_proven && proof < 0; }

  void prove(Score score) {
    is_proven = true;
    proof = static_cast<std::int16_t>(score);
  }
};

/// The nodes of a search in one array, with the children of each side by side. Adding a node moves
/// the others, so they are known by index.
template <class Move>
class SearchTree {
 public:
  using Node = TreeNode<Move>;
  using Index = std::uint32_t;

  static constexpr Index root = 0;

  Index size() const { return static_cast<Index>(nodes_.size()); }
  Node& operator[](Index index) { return nodes_[index]; }
  const Node& operator[](Index index) const { return nodes_[index]; }

  std::span<const Node> children(Index parent) const {
    return std::span(nodes_).subspan(nodes_[parent].first_child, nodes_[parent].child_count);
  }

  /// All the children of one parent must be added before any of another.
  void add_child(Index parent, const Node& child) {
    if (nodes_[parent].child_count++ == 0) nodes_[parent].first_child = size();
    nodes_.push_back(child);
  }

  void clear() { nodes_.assign(1, Node{}); }

  /// Makes `top` the root, and drops every node that is not below it.
  void keep_only(Index top) {
    std::vector<Node> kept{nodes_[top]};
    for (std::size_t next = 0; next < kept.size(); ++next) {
      const auto below = std::span(nodes_).subspan(kept[next].first_child, kept[next].child_count);
      kept[next].first_child = below.empty() ? 0 : static_cast<Index>(kept.size());
      kept.insert(kept.end(), below.begin(), below.end());
    }
    nodes_ = std::move(kept);
  }

 private:
  std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace ply
