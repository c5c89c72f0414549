#pragma once

#include <array>
#include <cstdint>

#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "games/gomoku/bot/tactics.hpp"

namespace ply::gomoku {

using Table = TranspositionTable<std::int16_t>;

/// How well a level sees.
struct Eyesight {
  int plies = 60;
  int error = 0;           ///< The most by which it misjudges a position.
  bool sees_fours = true;  ///< Whether it finds wins by continuous fours beyond its plies.
};

/// Principal variation search by iterative deepening. It is selective: a move gets less depth the
/// less urgent it looks, and the least urgent get none, unless all the others lose.
class Search {
 public:
  /// The table must hold nothing from a search with another eyesight.
  Search(Board& board, Table& table, Budget& budget, Eyesight eyesight, std::uint64_t seed)
      : board_(board), table_(table), budget_(budget), eyesight_(eyesight), seed_(seed) {}

  /// The point is `no_point` if the budget was too small to try a move, or nothing stops a five.
  Verdict best();

 private:
  struct Node;

  Score search_root(int depth, Score expected);
  Score search(int depth, Score alpha, Score beta, int ply);
  Score search_blocks(int depth, Score alpha, Score beta, int ply);
  Score at_leaf(Score estimate, Score beta, int ply);
  std::optional<Score> cut_early(const Node& node, Score alpha, Score beta);
  Verdict search_moves(const Node& node, Score alpha, Score beta);
  Score search_move(const Node& node, Point point, int order, Score alpha, Score beta);
  bool is_hopeless(const Node& node, int order, Score alpha) const;
  int reduction(const Node& node, Point point, int order) const;
  void remember_cut(Point point, int depth);
  Score estimate() const;

  Board& board_;
  Table& table_;
  Budget& budget_;
  Eyesight eyesight_;
  std::uint64_t seed_;
  Verdict root_;
  /// By colour and point: how well a move has done elsewhere in the tree.
  std::array<std::array<std::int16_t, point_count>, 2> history_{};
};

}  // namespace ply::gomoku
