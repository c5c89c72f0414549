#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/random.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/search/search_tree.hpp"

namespace ply {

/// A move and its statistics, which are from the view of the seat that makes the move.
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

/// A playout plays quickly from an unfinished position to the end, and returns the winner, if any.
template <class Playout, class Rules>
concept PlayoutOf =
    requires(const Playout playout, const typename Rules::State state, Random random) {
      { playout(state, random) } -> std::same_as<std::optional<Seat>>;
    };

/// Monte Carlo tree search for two seats and no chance. A seat may move several times in a row.
/// Finished games are backed up as proofs, as in minimax, and a proven move is not searched again.
/// One descent with its playout costs one node of the budget.
template <Game Rules, PlayoutOf<Rules> Playout>
class MonteCarlo {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;
  using Node = TreeNode<Move>;

  /// The tree stops growing at `max_nodes`, and playouts then go on from its leaves.
  MonteCarlo(const Rules& rules, Playout playout, std::uint32_t max_nodes = 1'000'000)
      : rules_(rules), playout_(playout), max_nodes_(max_nodes) {}

  /// Starts a new tree at `state`, which must not be over.
  void restart(const State& state) {
    tree_.clear();
    root_ = state;
    expand(Tree::root, state);
  }

  /// Searches until the root is proven, the budget is spent, or the rest of the budget could not
  /// change the best move.
  void search(Budget& budget, Random& random) {
    std::int64_t until_next_check = 0;
    while (!tree_[Tree::root].is_proven && visits() < max_visits) {
      if (until_next_check == 0) until_next_check = visits_until_decided(budget);
      if (until_next_check-- == 0 || !budget.spend()) return;
      visit(random);
    }
  }

  /// The root's moves, in the order of the rules.
  std::span<const Node> moves() const { return tree_.children(Tree::root); }
  std::uint32_t visits() const { return tree_[Tree::root].visits; }
  std::uint32_t size() const { return tree_.size(); }

  /// The score of the root for the side to move, if it is proven. The length of a forced result is
  /// that of the proven line, and a shorter line may exist.
  std::optional<Score> proof() const { return proof_below(Tree::root); }

  /// The best proven move if the root is proven, and otherwise the most visited move that is not
  /// known to lose. Each visit count is first lowered by a random share of up to `noise` per cent.
  /// Ties are broken at random.
  Move best(Random& random, int noise = 0) const {
    const bool is_certain = proof().has_value();
    const auto rating_of = [&](const Node& node) -> std::int64_t {
      if (is_certain || node.is_lost()) return node.proof;
      return (std::int64_t{node.visits} + 1) * (100 - random.below(noise + 1));
    };
    std::vector<Move> tied;
    std::int64_t highest = -infinite_score;
    for (const Node& node : moves()) {
      const std::int64_t rating = rating_of(node);
      if (rating > highest) tied.clear();
      highest = std::max(highest, rating);
      if (rating == highest) tied.push_back(node.move);
    }
    return random.pick(tied);
  }

 private:
  using Tree = SearchTree<Node>;
  using Index = typename Tree::Index;
  using Winner = std::optional<Seat>;

  static constexpr std::uint32_t max_visits = 1U << 29U;  ///< Keeps `half_points` in range.
  /// Expanding costs as much as a playout, and most leaves are not worth it.
  static constexpr std::uint32_t visits_to_expand = 2;
  /// The exploration constant c is one half point divided by this number.
  static constexpr float exploration_divisor = 3;

  void play(State& state, const Node& node) const {
    Events<typename Rules::Event> no_events;
    rules_.apply(state, node.seat, node.move, no_events);
  }

  /// The number of visits before the search should next check whether the best move is decided, or
  /// 0 if no other move can catch up with it. The number is kept small, so that a move that is
  /// proven lost is soon noticed.
  std::int64_t visits_until_decided(const Budget& budget) const {
    int not_lost = 0;
    std::int64_t first = 0;
    std::int64_t second = 0;
    for (const Node& node : moves()) {
      if (node.is_lost()) continue;
      ++not_lost;
      second = std::max(second, std::min<std::int64_t>(first, node.visits));
      first = std::max<std::int64_t>(first, node.visits);
    }
    const std::int64_t slack = budget.left() - (first - second);
    if (not_lost == 1 || slack < 0) return 0;
    return std::min<std::int64_t>({slack / 2, visits() / 16, 64}) + 1;
  }

  void expand(Index parent, const State& state) {
    const Seat seat = rules_.turn(state).must.first();
    legal_moves_.clear();
    rules_.moves(state, seat, legal_moves_);
    for (const Move& move : legal_moves_) {
      Node child{.move = move, .seat = static_cast<std::uint8_t>(seat)};
      State next = state;
      play(next, child);
      if (rules_.turn(next).is_over()) {
        const auto ranks = rules_.result(next).ranks;
        child.prove((ranks[1 - seat] - ranks[seat]) * win_in(1));
      }
      tree_.add_child(parent, child);
    }
    try_to_prove(parent);
  }

  /// One winning move proves a position. A draw or a loss is proven only when all its moves are.
  std::optional<Score> proof_below(Index parent) const {
    Score best = -infinite_score;
    bool is_complete = true;
    for (const Node& child : tree_.children(parent)) {
      if (child.is_proven) best = std::max<Score>(best, child.proof);
      is_complete = is_complete && child.is_proven;
    }
    return best > 0 || is_complete ? std::optional(best) : std::nullopt;
  }

  void try_to_prove(Index index) {
    const auto score = proof_below(index);
    if (!score) return;
    const bool moves_again = tree_.children(index).front().seat == tree_[index].seat;
    tree_[index].prove(delayed(moves_again ? *score : -*score, 1));
  }

  /// Selects the child with the highest mean plus c·√(parent's visits) / (child's visits), after
  /// each child has had one visit. IEEE 754 fixes every bit of a square root and a quotient, but
  /// not of a logarithm, so this formula chooses alike on every platform.
  ///
  /// Floats that are not negative sort in the same order as their bits. A random number in the low
  /// bits breaks ties, so one maximum finds the child, and no branch is mispredicted:
  ///
  ///   63       32 31          0
  ///   [ priority ][ tie-break ]
  Index select(Index parent, Random& random) const {
    const auto children = tree_.children(parent);
    const float bonus =
        std::sqrt(static_cast<float>(tree_[parent].visits + 1)) / exploration_divisor;
    // The tie-breaks count up by child and wrap round at a random one, so that no move is favoured.
    const auto wraps_at = static_cast<Index>(((random.next() >> 32U) * children.size()) >> 32U);
    Index tie_break = 0 - wraps_at;
    std::uint64_t highest = 0;
    for (const Node& child : children) {
      const std::uint64_t priority = std::bit_cast<std::uint32_t>(priority_of(child, bonus));
      highest = std::max(highest, (priority << 32U) | tie_break++);
    }
    return tree_[parent].first_child + (static_cast<Index>(highest) + wraps_at);
  }

  static float priority_of(const Node& child, float bonus) {
    const auto visits = static_cast<float>(static_cast<std::int32_t>(child.visits));
    if (child.is_proven) [[unlikely]] {
      return child.is_lost() ? 0 : (visits + bonus) / visits;
    }
    // A child with no visits has an infinite priority.
    return (static_cast<float>(static_cast<std::int32_t>(child.half_points)) + bonus) / visits;
  }

  /// Descends from the root, runs a playout from the leaf, and backs the result up.
  void visit(Random& random) {
    State state = *root_;
    path_.assign(1, Tree::root);
    while (descends_from(path_.back(), state)) {
      path_.push_back(select(path_.back(), random));
      play(state, tree_[path_.back()]);
    }
    const Node& leaf = tree_[path_.back()];
    const Winner winner = leaf.is_proven ? proven_winner(leaf) : playout_(state, random);

    for (const Index index : path_) {
      Node& node = tree_[index];
      ++node.visits;
      node.half_points += winner ? 2 * (*winner == node.seat) : 1;
    }
    for (std::size_t depth = path_.size() - 1; depth > 0 && tree_[path_[depth]].is_proven;
         --depth) {
      try_to_prove(path_[depth - 1]);
    }
  }

  /// True if the descent continues below this node. It first expands a leaf that has enough visits.
  bool descends_from(Index index, const State& state) {
    if (!tree_[index].is_proven && tree_[index].child_count == 0) {
      if (tree_[index].visits < visits_to_expand || tree_.size() >= max_nodes_) return false;
      expand(index, state);
    }
    return !tree_[index].is_proven;
  }

  static Winner proven_winner(const Node& node) {
    if (node.proof == 0) return std::nullopt;
    return node.is_won() ? node.seat : 1 - node.seat;
  }

  const Rules& rules_;
  Playout playout_;
  std::uint32_t max_nodes_;
  Tree tree_;
  std::optional<State> root_;
  std::vector<Move> legal_moves_;
  std::vector<Index> path_;  ///< The nodes of the current descent, from the root down.
};

}  // namespace ply
