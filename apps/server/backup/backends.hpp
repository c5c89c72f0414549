#pragma once

#include "apps/server/backup/backup.hpp"
#include "apps/server/store/location.hpp"

// The parts of `back_up` and `restore` that differ between SQLite and PostgreSQL. A `file` is an
// absolute path.

namespace ply::server {

TransferReport back_up_sqlite(const Location& database, const std::string& file);
TransferReport restore_sqlite(const std::string& file, const Location& database);

TransferReport back_up_postgres(const Location& database, const std::string& file);
TransferReport restore_postgres(const std::string& file, bool is_archive, const Location& database);

/// Like `parse_location`, but refuses ":memory:" and the -wal, -shm or -journal file of a database.
Location parse_persistent_location(const std::string& database);

}  // namespace ply::server
