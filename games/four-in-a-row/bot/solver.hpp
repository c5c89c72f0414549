#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/search/budget.hpp"
#include "games/four-in-a-row/bot/transposition_table.hpp"
#include "games/four-in-a-row/rules.hpp"

namespace ply::four_in_a_row {

/// A proof may show only who wins, or also the exact score.
enum class ProofGoal : std::uint8_t { outcome, score };

/// Proven bounds of the exact score of the side to move.
struct Proof {
  int at_least = 0;
  int at_most = 0;
  Move move{};  ///< A move that scores `at_least` or more.

  bool is_exact() const { return at_least == at_most; }
  bool is_won() const { return at_least > 0; }
  bool is_lost() const { return at_most < 0; }
  bool meets(ProofGoal goal) const {
    return is_exact() || (goal == ProofGoal::outcome && (is_won() || is_lost()));
  }

  bool operator==(const Proof&) const = default;
};

/// Proves scores. It keeps its transposition table from one proof to the next.
class Solver {
 public:
  static constexpr std::size_t megabyte = std::size_t{1} << 20U;
  /// The size of the table during play, which is small enough for a phone.
  static constexpr std::size_t playing_table_bytes = 32 * megabyte;

  /// `table_bytes` must be a power of two.
  explicit Solver(const Rules& rules, std::size_t table_bytes = 128 * megabyte)
      : rules_(rules), narrow_table_(table_bytes), wide_table_(table_bytes) {}

  /// Narrows the score of a position that is not over, until it meets `goal` or the budget has run
  /// out. The proof's move is `preferred`, which must be legal, unless another has been shown to be
  /// better.
  Proof prove(const State& state, ProofGoal goal, Budget& budget,
              std::optional<Move> preferred = std::nullopt);

 private:
  const Rules& rules_;
  SolverTable<NarrowBits> narrow_table_;
  SolverTable<WideBits> wide_table_;
};

}  // namespace ply::four_in_a_row
