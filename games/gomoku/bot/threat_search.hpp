#pragma once

#include <cstdint>
#include <optional>

#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "games/gomoku/bot/tactics.hpp"

// Wins in which every move of the side to move forces a reply. Such a tree is narrow, so these
// searches see much further than a full one. Each gives nothing once its budget has run out.

namespace ply::gomoku {

/// A win by fours that each follow up the last. It misses a few, and is quick enough for the leaves
/// of a search. The side to move must not face a five.
std::optional<Score> quick_win_by_fours(Board& board, Budget& budget);

class ThreatSearch {
 public:
  ThreatSearch(Board& board, Budget& budget) : board_(board), budget_(budget) {}

  /// Any win by continuous fours, the shortest first.
  std::optional<Verdict> win_by_fours();

  /// A win by continuous fours and open threes, with as few threes as will do.
  std::optional<Verdict> win_by_threats();

  /// The worth to the side to move, if it is under a threat that no move gets it out of.
  std::optional<Score> loss();

 private:
  /// How many more threats of each kind the attacker may make.
  struct Allowance {
    int fours;
    int threes;
  };

  std::optional<Verdict> attack(Allowance allowance);
  std::optional<Verdict> try_each(const PointSet& points, Allowance allowance);
  /// The worth to the attacker if the side to move has no way out.
  std::optional<Score> defend(Allowance allowance);

  Board& board_;
  Budget& budget_;
  /// Positions and allowances that were tried, with the winning point if there was one.
  TranspositionTable<std::int16_t> tried_{std::size_t{1} << 16U};
  bool was_cut_short_ = false;  ///< Whether a larger allowance could find more.
};

}  // namespace ply::gomoku
