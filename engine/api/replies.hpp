#pragma once

#include "engine/match/any_match.hpp"
#include "engine/match/json.hpp"

namespace ply {

Json result_json(const std::optional<Result>& result, int seats);

/// A point of the match's line.
Expected<std::size_t> read_plies(const AnyMatch& match, const Field& field);

// The JSON that hosts show: the same for the browser, the terminal and the server.

/// A game before any choice: its seats, options, presets and number of levels.
JsonObject game_json(const AnyGame& game);

/// What is fixed in a match: its resolved options and seats, and the names of seats and levels.
JsonObject setup_json(const AnyMatch& match);

/// The position at the end of a line: `turn`, `moves`, `result`, `plies`, `position`, `view`, ...
JsonObject line_json(const Line& line, int seats);

/// `line_json` of the present position, and what the log allows: undo, redo, the next draw.
JsonObject snapshot_json(const AnyMatch& match);

/// An entry with the events that it caused.
JsonObject step_json(const Entry& entry, JsonArray events);

/// Every step of the match's line with its events, by replaying it.
JsonArray steps_json(const AnyMatch& match);

}  // namespace ply
