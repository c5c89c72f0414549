#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "games/chess/board/position.hpp"

namespace ply::chess {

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
  std::vector<BoardMove> candidates{};

  /// `usual_time` for a best move that has stood for so many depths and has lost so much of its
  /// score.
  double time_for(int steady_depths, int drop) const;
};

}  // namespace ply::chess
