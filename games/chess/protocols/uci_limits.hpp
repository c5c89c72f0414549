#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// Parses a number such as "1500", "1500.0" or "1.5e3", and drops its fraction. A negative number
/// gives 0, and a huge one gives 10 to the 15th.
std::optional<std::int64_t> parse_uci_number(std::string_view word);

/// The limits of a `go` command. Times are in milliseconds.
struct UciLimits {
  /// `words` follow the command. `overhead` is kept back from each move for the delay of the pipe.
  UciLimits(std::span<const std::string_view> words, const Position& position, int overhead);

  std::optional<int> depth{};
  std::optional<int> mate{};
  std::optional<int> perft{};
  std::optional<std::int64_t> nodes{};
  std::optional<std::int64_t>
      soft_time_limit{};  ///< With a clock, no new iteration starts after about this time.
  std::optional<std::int64_t> hard_time_limit{};
  bool is_infinite = false;
  bool ponders = false;
  bool uses_fallback = false;  ///< The command gave no usable limit for the side to move.
  std::vector<BoardMove> candidates{};

  /// True if a search whose only limit is `mate` has gone far enough without finding one.
  bool gives_up_mate(int depth_reached, std::int64_t nodes_searched) const;

  /// The soft time limit, scaled for a best move that has been stable for so many iterations and
  /// whose score has dropped by so much.
  double time_for(int stable_depths, int drop) const;
};

}  // namespace ply::chess
