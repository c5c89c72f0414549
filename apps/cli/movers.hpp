#pragma once

#include <optional>
#include <string_view>

#include "apps/cli/tournament.hpp"

namespace ply::cli {

/// One --seat of the arena.
struct Entrant {
  Player player{};  ///< Has a bot's level, so that the match checks it.
  MoverMaker make_mover{};
  const Protocol* protocol = nullptr;  ///< For another program.
};

/// The time that players have: so much for each move, a clock for the game, or neither.
struct Pace {
  std::optional<int> milliseconds{};
  std::optional<TimeControl> clock{};
};

/// Reads "random", "bot:N", "bot:max" or "PROTOCOL:PATH". Throws BadInput.
Entrant entrant_named(std::string_view name, const AnyGame& game, const Pace& pace);

}  // namespace ply::cli
