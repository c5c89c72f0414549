#pragma once

#include <functional>

#include "apps/server/store/sql_connection.hpp"

// These functions throw `StoreError` if a server is running on the database.

namespace ply::server {

/// Calls `try_to_lock` for up to two seconds, so that a server which is stopping can unlock.
void wait_for_lock(const std::function<bool()>& try_to_lock);

/// Watches for a heartbeat. If a server has crashed, this takes a few seconds.
void expect_no_heartbeat(SqlConnection& sql);

}  // namespace ply::server
