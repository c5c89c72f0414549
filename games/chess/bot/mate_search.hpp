#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "games/chess/board/position.hpp"

namespace ply::chess {

struct Mate {
  int plies = 0;  ///< The length of the mate against the best defence.
  /// The line against the longest defence, as far as the budget allowed. It has at least one move.
  std::vector<BoardMove> moves{};
};

/// Looks for a forced mate by the side to move, using checks and at most one quiet move that
/// threatens mate in one. It ignores material, so it finds the sacrifices that the main search
/// prunes. No line repeats one of the `earlier` positions or reaches the fifty-move limit.
std::optional<Mate> find_mate(const Position& position, std::span<const std::uint64_t> earlier,
                              Budget& budget);

}  // namespace ply::chess
