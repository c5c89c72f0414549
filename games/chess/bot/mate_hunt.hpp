#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/budget.hpp"
#include "games/chess/board/position.hpp"

namespace ply::chess {

struct Mate {
  int plies = 0;  ///< The most that it takes against any defence.
  /// The line against the longest defence, as far as the budget went. It has at least one move.
  std::vector<BoardMove> moves{};
};

/// Looks for a forced mate by the side to move, with checks and at most one quiet move that
/// threatens mate at once. It knows nothing of material, so it finds the sacrifices that the main
/// search prunes. No line passes through one of the `earlier` positions, or nears fifty moves.
std::optional<Mate> hunt_mate(const Position& position, std::span<const std::uint64_t> earlier,
                              Budget& budget);

}  // namespace ply::chess
