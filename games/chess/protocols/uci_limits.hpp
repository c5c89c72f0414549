#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// A number as managers write it, such as "1500", "1500.0" or "1.5e3", without its fraction. One
/// that is negative gives 0, and one that is huge gives 10 to the 15th.
std::optional<std::int64_t> parse_uci_number(std::string_view word);

/// What a `go` command allows. Times are milliseconds.
struct UciLimits {
  /// `words` follow the command. `overhead` is kept back from each move for the way to the manager.
  UciLimits(std::span<const std::string_view> words, const Position& position, int overhead);

  std::optional<int> depth{};
  std::optional<int> mate{};
  std::optional<int> perft{};
  std::optional<std::int64_t> nodes{};
  std::optional<std::int64_t>
      usual_time{};  ///< On a clock: no new depth is begun after about this.
  std::optional<std::int64_t> most_time{};
  bool is_infinite = false;
  bool ponders = false;
  bool is_guessed = false;  ///< The command gave no usable limit for the side to move.
  std::vector<BoardMove> candidates{};

  /// Whether a search that has only `mate` as its limit has gone far enough without finding one.
  bool gives_up_mate(int depth_reached, std::int64_t nodes_searched) const;

  /// `usual_time` for a best move that has stood for so many depths and has lost so much of its
  /// score.
  double time_for(int steady_depths, int drop) const;
};

}  // namespace ply::chess
