#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "apps/server/backup/backends.hpp"
#include "apps/server/store/in_use.hpp"
#include "apps/server/store/sqlite_copy.hpp"
#include "apps/server/store/sqlite_setup.hpp"

namespace ply::server {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<SqliteConnection> open_checked(const std::string& path) {
  auto connection = SqliteConnection::open_to_read(path);
  checked_version(*connection);
  return connection;
}

/// True for a backup on which no server has run.
bool is_unused_backup(SqliteConnection& connection) {
  return has_backup_mark(connection) && !connection.header().is_wal_mode;
}

/// Throws if a restore must not replace the file. A file that SQLite cannot read may be our own
/// damaged database, which is what a restore is for, so this only returns a warning for it.
std::optional<std::string> check_target(const std::string& path, bool is_source_backup) {
  try {
    const auto connection = SqliteConnection::open_to_read(path);
    if (connection->contents() == DatabaseContents::foreign) checked_version(*connection);
    if (!is_source_backup && is_unused_backup(*connection)) {
      throw StoreError::unsuitable(
          "it is a backup and the other file is not; are the two in the wrong order?");
    }
    return std::nullopt;
  } catch (const StoreError& error) {
    if (error.kind() == StoreError::Kind::unsuitable) throw;
    return path + " was replaced although it could not be read: " + error.what();
  }
}

/// Root may restore a service's database, and the service must then be able to open it.
void copy_owner(const std::string& path, const std::string& model) {
  struct stat status{};
  if (geteuid() != 0 || stat(model.c_str(), &status) != 0) return;
  // Some file systems have no owners.
  std::ignore = chown(path.c_str(), status.st_uid, status.st_gid);
}

/// Merges a database and its WAL into one file. If they are damaged, both are left unchanged.
void merge_wal(const std::string& path) {
  try {
    open_checked(path)->check_integrity(/*is_quick=*/true);
    SqliteConnection(path, SqliteConnection::Mode::read_write).checkpoint(/*truncates_wal=*/true);
  } catch (const StoreError&) {
    std::error_code ignored;
    fs::remove(path + "-shm", ignored);
  }
}

/// Moves the file of `writer` to `path`. Returns the new name of the old file, if there was one.
std::string replace_database(const std::string& path, FileWriter& writer) {
  std::string kept = unused_name_beside(path, "before-restore");
  const bool has_data = size_or_zero(path) > 0;
  std::error_code error;
  if (has_data) {
    // With a hard link the database is never missing, but not every file system supports links.
    fs::create_hard_link(path, kept, error);
    if (error) fs::rename(path, kept, error);
    if (error) throw StoreError("what it holds cannot be kept: " + error.message());
  }
  bool has_wal = false;
  try {
    has_wal = move_side_files(path, kept);
    expect_written(writer.finish(), path);
  } catch (const StoreError&) {
    for (const char* suffix : {"-wal", "-journal", ""})
      fs::rename(kept + suffix, path + suffix, error);
    // Renaming one hard link of a file over another leaves both in place.
    if (fs::equivalent(kept, path, error)) fs::remove(kept, error);
    throw;
  }
  if (!has_data) return has_wal ? kept + "-wal" : "";
  chmod(kept.c_str(), 0600);
  return kept;
}

}  // namespace

TransferReport back_up_sqlite(const Location& database, const std::string& file) {
  const auto source =
      with_name_in_errors(database.name, [&] { return open_checked(database.address); });
  FileWriter writer = create_private_file(file, /*may_replace=*/false);
  CopyReport report = with_name_in_errors(database.name, [&] {
    return fill_with_copy(*source, writer.temporary_path(), /*allows_damaged_tables=*/true);
  });
  expect_written(writer.finish(), file);
  return {.tables = report.tables, .warnings = std::move(report.warnings)};
}

TransferReport restore_sqlite(const std::string& file, const Location& database) {
  const std::string& path = database.address;
  auto source = with_name_in_errors(file, [&] { return open_checked(file); });
  std::error_code ignored;
  if (fs::equivalent(file, path, ignored)) {
    throw StoreError::unsuitable(file + ": it is the database itself");
  }
  const bool exists = fs::exists(path, ignored);
  std::optional<std::string> warning;
  if (exists) {
    const bool is_backup = with_name_in_errors(file, [&] { return is_unused_backup(*source); });
    warning = with_name_in_errors(path, [&] { return check_target(path, is_backup); });
  }

  FileWriter writer = create_private_file(path, /*may_replace=*/exists);
  CopyReport report = with_name_in_errors(file, [&] {
    CopyReport made = fill_with_copy(*source, writer.temporary_path(), false);
    SqliteConnection copy(writer.temporary_path(), SqliteConnection::Mode::read_write);
    bring_up_to_date(copy);
    return made;
  });
  source.reset();
  copy_owner(writer.temporary_path(), exists ? path : fs::path(path).parent_path().string());

  const std::string kept = with_name_in_errors(path, [&] {
    std::optional<SqliteConnection> old;
    if (exists) {
      old.emplace(path, SqliteConnection::Mode::read_write);
      wait_for_lock([&] { return old->try_to_lock_file(); });
    }
    return replace_database(path, writer);
  });
  if (size_or_zero(kept + "-wal") > 0) merge_wal(kept);
  if (warning) report.warnings.push_back(*warning);
  return {report.tables, kept, std::move(report.warnings)};
}

}  // namespace ply::server
