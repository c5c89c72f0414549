#pragma once

#include "engine/match/protocol.hpp"

// Both sides of CodinGame's protocol. Each turn the manager sends the opponent's move ("-1 -1" if
// there is none), a count, and that many moves to choose from. The engine answers with one of them.
// A move is "ROW COLUMN", from 0 at the top left. The game is played with the tiebreak.

namespace ply::ultimate {

void serve_codingame(Channel& manager, const HostServices& host);

Expected<void> check_for_codingame(const AnyMatch& match);
EngineClient codingame_client(Channel& engine, Clock clock);

inline constexpr Protocol codingame{.name = "codingame",
                                    .program_prefix = "codingame-",
                                    .serve = serve_codingame,
                                    .check = check_for_codingame,
                                    .connect = codingame_client};

}  // namespace ply::ultimate
