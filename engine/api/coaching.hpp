#pragma once

#include "engine/coach/review.hpp"
#include "engine/match/any_match.hpp"

// The coach's answers as JSON: the same for the browser and the terminal.

namespace ply {

/// Whether there is anything to give advice on.
Expected<void> can_advise(const AnyMatch& match);

JsonObject advice_json(const Advice& advice);
JsonObject analysis_json(const Analysis& analysis, Seat seat);

/// The step that is made after so many `plies`. After the last there are only the standings.
JsonObject finding_json(const AnyMatch& match, std::size_t plies);

// The operations of the API.
Expected<Json> hint_operation(const AnyMatch& match, Clock clock);
Expected<Json> analyse_operation(const AnyMatch& match, const Field& request, Clock clock);
Expected<Json> review_operation(const AnyMatch& match, const Field& request);
Expected<Json> trace_operation(const AnyMatch& match, const Field& request);

}  // namespace ply
