#pragma once

#include "engine/match/any_game.hpp"

namespace ply {

/// The games in this program: every game that `plyboard_add_game` added, or only one in a wasm
/// module and in a game's test program. The build writes the definition from each
/// `ply::<id>::game()`. Call it only where a program starts, and pass the result on.
Games registered_games();

}  // namespace ply
