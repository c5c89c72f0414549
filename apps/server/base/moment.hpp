#pragma once

#include <cstdint>
#include <limits>

namespace ply::server {

/// Milliseconds on the database's clock, which stops while no node is running. Tables time
/// everything by this clock, so an outage costs no player any time.
using Moment = std::int64_t;

inline constexpr Moment never = std::numeric_limits<Moment>::max();

/// Identifies one run of one server process. It is chosen at random at the start.
using NodeId = int;

}  // namespace ply::server
