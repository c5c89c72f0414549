#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/search/budget.hpp"
#include "games/four-in-a-row/bot/bounds_table.hpp"
#include "games/four-in-a-row/rules.hpp"

namespace ply::four_in_a_row {

/// How much is to be proved: who wins, or also how soon.
enum class Aim : std::uint8_t { outcome, score };

/// What has been proved about the exact score of the side to move.
struct Proof {
  int at_least = 0;
  int at_most = 0;
  Move move{};  ///< Scores `at_least` or more.

  bool is_exact() const { return at_least == at_most; }
  bool is_won() const { return at_least > 0; }
  bool is_lost() const { return at_most < 0; }
  bool meets(Aim aim) const {
    return is_exact() || (aim == Aim::outcome && (is_won() || is_lost()));
  }

  bool operator==(const Proof&) const = default;
};

/// Proves scores, and remembers what it can of each proof for the next.
class Solver {
 public:
  static constexpr std::size_t megabyte = std::size_t{1} << 20U;
  /// Small enough for a phone.
  static constexpr std::size_t playing_table_bytes = 32 * megabyte;

  /// `table_bytes` must be a power of two.
  explicit Solver(const Rules& rules, std::size_t table_bytes = 128 * megabyte)
      : rules_(rules), narrow_table_(table_bytes), wide_table_(table_bytes) {}

  /// Narrows the score of a position that is not over, until it meets `aim` or the budget has run
  /// out. The proof's move is `preferred`, which must be legal, unless another has been shown to be
  /// better.
  Proof prove(const State& state, Aim aim, Budget& budget,
              std::optional<Move> preferred = std::nullopt);

 private:
  const Rules& rules_;
  BoundsTable<NarrowBits> narrow_table_;
  BoundsTable<WideBits> wide_table_;
};

}  // namespace ply::four_in_a_row
