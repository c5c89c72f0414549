#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_tree.hpp"
#include "games/ultimate/bot/evaluator.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// Best-first minimax. For each node of the budget it follows the most promising line to a leaf,
/// evaluates every move there with the network, and backs the best score up. A move with few visits
/// gets an exploration bonus, and a proven move is not searched again.
class BestFirst {
 public:
  /// A move, with its score for the seat that makes it.
  struct Node {
    std::uint32_t first_child = 0;
    std::uint32_t visits = 0;
    std::int16_t score = 0;         ///< A `Score`, counted from before the move.
    std::uint16_t uncertainty = 0;  ///< Falls with the square root of the visits.
    Move move{};
    std::uint8_t child_count = 0;
    bool is_proven = false;
  };

  /// So many nodes take 48 MB. The search ends when the tree is full.
  static constexpr std::uint32_t max_nodes = 3'000'000;

  explicit BestFirst(const Rules& rules, const Net& network = shipped_network())
      : rules_(rules), network_(&network) {}

  /// Also forgets the tree. `network` must outlive the search.
  void set_network(const Net& network) {
    network_ = &network;
    root_.reset();
  }

  /// Makes `state`, which must not be over, the root. Its subtree is kept if it is one or two moves
  /// below the last root.
  void advance(const State& state);

  /// Searches until the root is proven or the budget is spent.
  void search(Budget& budget);

  std::span<const Node> moves() const { return tree_.children(Tree::root); }
  std::uint32_t visits() const { return tree_[Tree::root].visits; }
  bool is_proven() const { return tree_[Tree::root].is_proven; }

  /// The best move. Ties are broken at random.
  const Node& best(Random& random) const;

 private:
  using Tree = SearchTree<Node>;
  using Index = Tree::Index;

  void deepen();
  Index select(Index parent) const;
  void expand(Index parent, const State& state);
  Node evaluated(const MoveEvaluator& evaluator, State state, Move move) const;
  void back_up(Index index);

  const Rules& rules_;
  const Net* network_;
  Tree tree_;
  std::optional<State> root_;
};

}  // namespace ply::ultimate
