#pragma once

#include "engine/match/any_game.hpp"

// The handlers that only some games need. `define_game` calls these for a game that does, so the
// linker leaves their code out of any other game's module.

namespace ply {

void add_coach_handlers(MatchHandlers& handlers);
void add_file_handlers(MatchHandlers& handlers);
void add_solver_handlers(MatchHandlers& handlers);

}  // namespace ply
