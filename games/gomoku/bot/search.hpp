#pragma once

#include <array>
#include <cstdint>

#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "games/gomoku/bot/tactics.hpp"

namespace ply::gomoku {

using SearchTable = TranspositionTable<std::int16_t>;

/// The limits that make a level weaker than the full search.
struct Handicap {
  int plies = 60;
  int eval_noise = 0;    ///< The largest random error in a static evaluation.
  bool uses_vcf = true;  ///< True if the search also looks for a VCF beyond its depth.
};

/// Principal variation search by iterative deepening. It is selective: a move gets less depth the
/// less urgent it looks, and the least urgent get none, unless all the others lose.
class Search {
 public:
  /// The table must hold no entries from a search with another handicap.
  Search(Board& board, SearchTable& table, Budget& budget, Handicap handicap, std::uint64_t seed)
      : board_(board), table_(table), budget_(budget), handicap_(handicap), seed_(seed) {}

  /// The point is `no_point` if the budget was too small to try a move, or nothing stops a five.
  ScoredPoint best();

 private:
  struct Node;

  Score search_root(int depth, Score expected);
  Score search(int depth, Score alpha, Score beta, int ply);
  Score search_blocks(int depth, Score alpha, Score beta, int ply);
  Score at_leaf(Score estimate, Score beta, int ply);
  std::optional<Score> prune_node(const Node& node, Score alpha, Score beta);
  ScoredPoint search_moves(const Node& node, Score alpha, Score beta);
  Score search_move(const Node& node, Point point, int order, Score alpha, Score beta);
  bool prunes_late_moves(const Node& node, int order, Score alpha) const;
  int reduction(const Node& node, Point point, int order) const;
  void update_history(Point point, int depth);
  Score estimate() const;

  Board& board_;
  SearchTable& table_;
  Budget& budget_;
  Handicap handicap_;
  std::uint64_t seed_;
  ScoredPoint root_;
  /// The history heuristic: how well a move has done elsewhere in the tree, by colour and point.
  std::array<std::array<std::int16_t, point_count>, 2> history_{};
};

}  // namespace ply::gomoku
