#pragma once

#include <cstdint>
#include <optional>

#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "games/gomoku/bot/tactics.hpp"

// Searches for wins in which every attacking move forces a reply: a VCF (victory by continuous
// fours) or a VCT (victory by continuous threats, which are fours and open threes). Such a tree is
// narrow, so these searches go much deeper than a full one. Each returns nothing once its budget
// has run out.

namespace ply::gomoku {

/// Finds a VCF in which each four is in line with the previous one. It misses a few wins, and is
/// quick enough for the leaves of a search. The side to move must not face a five.
std::optional<Score> quick_vcf(Board& board, Budget& budget);

class ThreatSpaceSearch {
 public:
  ThreatSpaceSearch(Board& board, Budget& budget) : board_(board), budget_(budget) {}

  /// Finds any VCF, trying the shortest first.
  std::optional<ScoredPoint> find_vcf();

  /// Finds a VCT with as few threes as possible.
  std::optional<ScoredPoint> find_vct();

  /// The score of the side to move, if it faces a threat against which every defence loses.
  std::optional<Score> loss();

 private:
  /// How many more threats of each kind the attacker may make.
  struct ThreatLimits {
    int fours;
    int threes;
  };

  std::optional<ScoredPoint> attack(ThreatLimits limits);
  std::optional<ScoredPoint> try_each(const PointSet& points, ThreatLimits limits);
  /// The attacker's score, if the side to move has no defence.
  std::optional<Score> defend(ThreatLimits limits);

  Board& board_;
  Budget& budget_;
  /// The positions and limits that were tried, with the winning point if there was one.
  TranspositionTable<std::int16_t> tried_{std::size_t{1} << 16U};
  bool was_cut_short_ = false;  ///< True if higher limits could find more.
};

}  // namespace ply::gomoku
