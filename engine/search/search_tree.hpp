#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ply {

/// The nodes of a search in one array, with each node's children side by side. Adding a node may
/// move the others, so nodes are referred to by index. A `Node` has a `first_child` and a
/// `child_count`.
template <class Node>
class SearchTree {
 public:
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

  /// Makes the node of position `wanted` the root, if it is one or two moves below the root and has
  /// children. `state` is the position at the root, and `after(state, node)` makes a node's move.
  template <class State, class After>
  bool advance(const State& state, const State& wanted, const After& after) {
    const auto found = find(root, state, wanted, after, 2);
    if (!found || nodes_[*found].child_count == 0) return false;
    keep_only(*found);
    return true;
  }

 private:
  template <class State, class After>
  std::optional<Index> find(Index parent, const State& state, const State& wanted,
                            const After& after, int depth) const {
    for (Index offset = 0; depth > 0 && offset < nodes_[parent].child_count; ++offset) {
      const Index child = nodes_[parent].first_child + offset;
      const State next = after(state, nodes_[child]);
      if (next == wanted) return child;
      if (const auto found = find(child, next, wanted, after, depth - 1)) return found;
    }
    return std::nullopt;
  }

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

  std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace ply
