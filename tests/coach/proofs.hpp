#pragma once

#include <cstdint>

#include "engine/coach/advice.hpp"

namespace ply::testing {

enum class Held : std::uint8_t { against_all, as_far_as_tried, not_at_all };

/// Plays a proven result out against every defence, by the rules alone, for up to `work` moves. A
/// short win is searched for in full, and must come in time. In a long one the coach suggests the
/// winner's moves, and is not believed.
Held check_proof(const AnyPosition& position, const AnyAssessment& assessment, std::int64_t work);

}  // namespace ply::testing
