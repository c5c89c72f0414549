#pragma once

#include <memory>
#include <string>

#include "apps/server/store/database.hpp"
#include "apps/server/store/sqlite_connection.hpp"

namespace ply::server {

/// Creates the file at `path`, or checks and migrates it. A file with an older schema is copied
/// first. Notes for the operator are added to `info`.
std::unique_ptr<SqliteConnection> set_up_sqlite_file(const std::string& path, StoreInfo& info);

/// Migrates a database that is known to be Plyboard's or empty. If it is a backup or
/// `has_lost_writes`, its unfinished tables are marked as restored.
void bring_up_to_date(SqliteConnection& connection, bool has_lost_writes = false);

/// Takes away the -wal, -journal and -shm files beside `path`, which SQLite would apply to any
/// other database of that name. Files that hold data are renamed to match `new_path`, and the rest
/// are deleted. Returns true if any was renamed.
bool move_side_files(const std::string& path, const std::string& new_path);

/// Deletes the copies that were made of `path` before migrations, once they are older than
/// `age_ms`.
void remove_upgrade_copies_of(const std::string& path, std::int64_t age_ms);

}  // namespace ply::server
