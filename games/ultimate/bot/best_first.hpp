#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_tree.hpp"
#include "games/ultimate/bot/appraiser.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// Best-first minimax. Each node of the budget follows the most promising line to its end, has the
/// network appraise every move there, and backs the best up. A move that has had few visits gets
/// the benefit of the doubt, and one whose result is proven is searched no more.
class BestFirst {
 public:
  /// A move. Its worth is that to the seat that makes it.
  struct Node {
    std::uint32_t first_child = 0;
    std::uint32_t visits = 0;
    std::int16_t worth = 0;   ///< A `Score`, counted from before the move.
    std::uint16_t doubt = 0;  ///< Falls with the square root of the visits.
    Move move{};
    std::uint8_t child_count = 0;
    bool is_proven = false;
  };

  /// 48 MB. The search ends when the tree is full.
  static constexpr std::uint32_t most_nodes = 3'000'000;

  explicit BestFirst(const Rules& rules, const Net& network = shipped_network())
      : rules_(rules), network_(network) {}

  /// Goes on from what is known of `state`, if it is one or two moves below the last root. It must
  /// not be over.
  void advance(const State& state);

  /// Until the root is proven, or the budget is spent.
  void search(Budget& budget);

  std::span<const Node> moves() const { return tree_.children(Tree::root); }
  std::uint32_t visits() const { return tree_[Tree::root].visits; }
  bool is_proven() const { return tree_[Tree::root].is_proven; }

  /// Lots settle ties.
  const Node& best(Random& random) const;

 private:
  using Tree = SearchTree<Node>;
  using Index = Tree::Index;

  void deepen();
  Index select(Index parent) const;
  void expand(Index parent, const State& state);
  Node appraised(const Appraiser& appraiser, State state, Move move) const;
  void back_up(Index index);

  const Rules& rules_;
  const Net& network_;
  Tree tree_;
  std::optional<State> root_;
};

}  // namespace ply::ultimate
