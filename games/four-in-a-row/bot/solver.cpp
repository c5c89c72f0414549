#include "games/four-in-a-row/bot/solver.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "games/four-in-a-row/bot/bitboard.hpp"
#include "games/four-in-a-row/bot/claimeven.hpp"

namespace ply::four_in_a_row {
namespace {

/// Negamax with null windows, over the moves that do not lose at once.
template <class Bits>
class Negamax {
 public:
  Negamax(const Rules& rules, SolverTable<Bits>& table, Budget& budget)
      : board_(rules), table_(table), budget_(budget) {}

  Proof prove(const State& state, ProofGoal goal, std::optional<Move> preferred) {
    const Position<Bits> position = board_.position(state);
    const int empty = position.empty_squares;
    const Bits playable = board_.playable(position);
    const Bits wins = playable & board_.threats(position.mine, position.taken());
    if (wins != 0) return {win_score(empty), win_score(empty), one_of(wins, preferred)};

    const Node root = node_of(position);
    const Bits moves = board_.safe_moves(position, root.their_threats);
    const int lost_at_once = -win_score(empty - 1);
    if (moves == 0) return {lost_at_once, lost_at_once, one_of(playable, preferred)};

    Children storage;
    const std::span<Node> children = expand(root, moves, storage);
    Proof proof{-win_score(std::max(empty - 3, 0)), win_score(std::max(empty - 2, 0)),
                one_of(moves, preferred)};
    if (preferred) move_to_front(children, position, proof.move);
    while (!proof.meets(goal) && !budget_.exhausted()) narrow(proof, position, children);
    return proof;
  }

 private:
  /// A position whose side to move cannot win at once.
  struct Node {
    Position<Bits> position;
    Bits their_threats;
    Bits key;
    Bits mirror_key;
    int threat_count;  ///< The threats of the side that has just moved, for move ordering.

    /// A position and its mirror image have the same score.
    Bits table_key() const { return std::min(key, mirror_key); }
  };
  using Children = std::array<Node, max_width>;

  Node node_of(const Position<Bits>& position) const {
    const Bits key = board_.key(position);
    return {position, board_.threats(position.theirs, position.taken()), key, board_.mirrored(key),
            0};
  }

  Move one_of(Bits squares, std::optional<Move> preferred = std::nullopt) const {
    if (preferred && (squares & board_.column(preferred->column)) != 0) return *preferred;
    int rank = 0;
    while ((squares & board_.column(board_.central_column(rank))) == 0) ++rank;
    return {board_.central_column(rank)};
  }

  Move move_to(const Node& child, const Position<Bits>& parent) const {
    return one_of(child.position.taken() ^ parent.taken());
  }

  void move_to_front(std::span<Node> children, const Position<Bits>& parent, Move move) const {
    const auto found = std::ranges::find_if(
        children, [&](const Node& child) { return move_to(child, parent) == move; });
    std::rotate(children.begin(), found, found + 1);
  }

  /// Narrows the proof with one null-window search. Scores far from a draw are tested first,
  /// because short games are quick to refute.
  void narrow(Proof& proof, const Position<Bits>& position, std::span<Node> children) {
    const int middle = proof.at_least + (proof.at_most - proof.at_least) / 2;
    const int target = 1 + (middle <= 0 ? std::min(middle, proof.at_least / 2)
                                        : std::max(middle, proof.at_most / 2));
    int best = proof.at_least;
    for (const Node& child : children) {
      const int score = -search(child, 1 - target);
      if (budget_.exhausted()) return;
      if (score >= target) {
        proof.at_least = score;
        proof.move = move_to(child, position);
        return;
      }
      best = std::max(best, score);
    }
    proof.at_most = best;
  }

  /// A result of `target` or more is a lower bound of the score, and any other is an upper bound.
  /// It is meaningless once the budget has run out.
  int search(const Node& node, int target) {
    if (!budget_.spend()) return 0;
    const int empty = node.position.empty_squares;
    const Bits moves = board_.safe_moves(node.position, node.their_threats);
    if (moves == 0) return -win_score(empty - 1);
    if (empty <= 2) return 0;
    if (const int worst = -win_score(empty - 3); worst >= target) return worst;
    if (const int best = win_score(empty - 2); best < target) return best;
    const auto limit = claimeven_bound(board_, node.position, node.their_threats);
    if (limit && *limit < target) return *limit;

    Children storage;
    // A forced move is not worth a place in the table.
    if (!has_several(moves)) return -search(expand(node, moves, storage).front(), 1 - target);

    auto known = table_.find(node.table_key());
    if (known.at_least >= target) return known.at_least;
    if (known.at_most < target) return known.at_most;

    const std::int64_t used_before = budget_.used();
    const int score = search_children(expand(node, moves, storage), target);
    if (budget_.exhausted()) return 0;
    (score >= target ? known.at_least : known.at_most) = static_cast<std::int8_t>(score);
    const auto nodes = static_cast<std::uint64_t>(budget_.used() - used_before);
    known.effort = std::max<std::uint8_t>(known.effort, std::bit_width(nodes + 1));
    table_.store(known);
    return score;
  }

  int search_children(std::span<const Node> children, int target) {
    // The table may already hold a refutation for a move that would be tried late.
    for (const Node& child : children) {
      const int score = -table_.find(child.table_key()).at_most;
      if (score >= target) return score;
    }
    int best = -win_score(max_width * max_height);
    for (const Node& child : children) {
      best = std::max(best, -search(child, 1 - target));
      if (best >= target) break;
    }
    return best;
  }

  /// The positions after `moves`, those with the most threats first. Ties go to the more central
  /// column.
  std::span<Node> expand(const Node& node, Bits moves, Children& children) const {
    const Position<Bits>& position = node.position;
    const Bits key = board_.key(position.after(0));
    const Bits mirror_key = board_.mirrored(key);
    std::size_t size = 0;
    for (int rank = 0; rank < board_.width(); ++rank) {
      const int column = board_.central_column(rank);
      const Bits square = moves & board_.column(column);
      if (square == 0) continue;
      // Adding a square to a key carries the bit on top of its pile one row up.
      Node child{position.after(square), 0, key + square,
                 mirror_key + board_.mirrored(square, column), 0};
      child.their_threats = board_.threats(child.position.theirs, child.position.taken());
      // A threat just above one of the opponent's never comes into play.
      child.threat_count = count(child.their_threats & ~(node.their_threats << 1U));
      table_.prefetch(child.table_key());

      std::size_t place = size++;
      for (; place > 0 && children[place - 1].threat_count < child.threat_count; --place) {
        children[place] = children[place - 1];
      }
      children[place] = child;
    }
    return std::span(children).first(size);
  }

  Bitboard<Bits> board_;
  SolverTable<Bits>& table_;
  Budget& budget_;
};

}  // namespace

Proof Solver::prove(const State& state, ProofGoal goal, Budget& budget,
                    std::optional<Move> preferred) {
  if (Bitboard<NarrowBits>::fits(rules_)) {
    return Negamax(rules_, narrow_table_, budget).prove(state, goal, preferred);
  }
  return Negamax(rules_, wide_table_, budget).prove(state, goal, preferred);
}

}  // namespace ply::four_in_a_row
