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

/// Reads "random", "bot:N", "bot:max" or "PROTOCOL:PATH". Throws BadInput.
Entrant entrant_named(std::string_view name, const AnyGame& game, std::optional<int> milliseconds);

}  // namespace ply::cli
