#pragma once

#include <string>
#include <vector>

#include "apps/host/file_writer.hpp"
#include "apps/server/store/sqlite_connection.hpp"

// Checked copies of a SQLite database. A copy is one file, with an SQL table `backup_mark` that
// holds a digest of its rows. The mark also lets a server recognise that it has been started on a
// copy.

namespace ply::server {

struct CopyReport {
  std::int64_t tables = 0;
  std::vector<std::string> warnings{};
};

/// Throws unless the file is Plyboard's and can be read. Returns the version of its schema.
std::int64_t checked_version(SqliteConnection& source);

bool has_backup_mark(SqlConnection& sql);

/// True if the write-ahead log that held the latest writes of the file is missing.
bool has_lost_wal(SqliteConnection& source);
inline constexpr std::string_view lost_wal_warning =
    "it was in use when it was copied or left, and its -wal file is missing, so the latest moves "
    "may be lost";

/// Fills the empty file at `path` with a checked copy. If a table's log cannot be read, this
/// throws, unless `allows_damaged_tables` is set or the source is a backup whose digest still
/// matches.
CopyReport fill_with_copy(SqliteConnection& source, const std::string& path,
                          bool allows_damaged_tables);

/// Writes a checked copy to a new file that only its owner can read.
CopyReport write_copy(SqliteConnection& source, const std::string& path);

/// These two wrap `FileWriter`, and throw its errors as `StoreError`.
FileWriter create_private_file(const std::string& path, bool may_replace);
void expect_written(const Expected<void>& outcome, const std::string& path);

}  // namespace ply::server
