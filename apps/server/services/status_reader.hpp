#pragma once

#include <functional>

#include "apps/server/services/table_service.hpp"
#include "apps/server/table/table_status.hpp"

namespace ply::server {

/// Answers a `StatusRequest`. One query of the database finds the tables that have changed, and
/// only those are loaded. `allow_load` is asked for each of them, and if it refuses, that table is
/// reported as unavailable.
void read_statuses(TableService& service, StatusRequest request, std::function<bool()> allow_load,
                   Callback<StatusReply> done);

}  // namespace ply::server
