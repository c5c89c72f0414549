#pragma once

#include "engine/match/any_game.hpp"

namespace ply {

/// The games in this program: all of games/list.txt natively, and one in each wasm module. The
/// build writes its definition, from each game's `ply::<id>::game()`.
Games registered_games();

}  // namespace ply
