#pragma once

#include <string_view>

#include "engine/match/protocol.hpp"

// Both sides of the Universal Chess Interface.

namespace ply::chess {

void serve_uci(Channel& manager, const HostServices& host);

EngineClient uci_client(Channel& engine, Clock clock);

inline constexpr Protocol uci{.name = "uci",
                              .program_prefix = "uci-",
                              .serve = serve_uci,
                              .check = [](const AnyMatch& /*match*/) { return Expected<void>(); },
                              .connect = uci_client};

}  // namespace ply::chess
