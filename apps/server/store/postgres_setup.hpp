#pragma once

#include "apps/server/store/database.hpp"
#include "apps/server/store/postgres_connection.hpp"

namespace ply::server {

/// Creates the SQL tables, or checks and migrates them. Notes for the operator are added to `info`.
/// If several nodes start together, only one does the work.
void set_up_postgres(PostgresConnection& connection, StoreInfo& info);

/// True if the SQL tables were loaded from a backup, and `set_up_postgres` has not run since.
bool is_loaded_from_backup(PostgresConnection& connection);

}  // namespace ply::server
