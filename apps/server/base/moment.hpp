#pragma once

#include <cstdint>
#include <limits>

namespace ply::server {

/// Milliseconds on the database's clock, which stands still while no node is up. Everything that a
/// table times is timed by it, so an outage is charged to nobody.
using Moment = std::int64_t;

inline constexpr Moment never = std::numeric_limits<Moment>::max();

/// One run of one server. It is chosen at random at the start.
using NodeId = int;

}  // namespace ply::server
