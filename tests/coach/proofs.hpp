#pragma once

#include <cstdint>

#include "engine/coach/advice.hpp"

namespace ply::testing {

enum class ProofCheck : std::uint8_t { confirmed, unfinished, refuted };

/// Plays a proven result out against every defence, by the rules alone, for up to `max_moves`
/// moves. A short win is searched for in full, and must come in time. In a long one the coach
/// suggests the winner's moves, but only the rules decide the result. A check that runs out of
/// moves is `unfinished`, which confirms nothing.
ProofCheck check_proof(const AnyPosition& position, const AnyAssessment& assessment,
                       std::int64_t max_moves);

}  // namespace ply::testing
