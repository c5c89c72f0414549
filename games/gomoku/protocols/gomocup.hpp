#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/match/protocol.hpp"
#include "games/gomoku/grid.hpp"

// Both sides of the Gomocup (Piskvork) protocol.

namespace ply::gomoku {

/// A point is written as "COLUMN,ROW", counted from 0 at the top left.
std::string gomocup_text(Point point, int size);
std::optional<Point> parse_gomocup_point(std::string_view text, int size);

void serve_gomocup(Channel& manager, const HostServices& host);

Expected<void> check_for_gomocup(const AnyMatch& match);
EngineClient gomocup_client(Channel& engine, Clock clock);

inline constexpr Protocol gomocup{.name = "gomocup",
                                  .program_prefix = "pbrain-",
                                  .serve = serve_gomocup,
                                  .check = check_for_gomocup,
                                  .connect = gomocup_client};

}  // namespace ply::gomoku
