#include "apps/server/backup/backup.hpp"

#include <filesystem>

#include "apps/host/files.hpp"
#include "apps/host/texts.hpp"
#include "apps/server/backup/backends.hpp"

namespace ply::server {
namespace {

enum class BackupFormat : std::uint8_t { sqlite, postgres_archive, other };

/// SQLite would take such a file for a part of the database beside it, and then delete it.
void expect_no_side_file_name(const std::string& path) {
  for (const std::string_view suffix : {"-wal", "-shm", "-journal"}) {
    if (!path.ends_with(suffix)) continue;
    const std::string database = path.substr(0, path.size() - suffix.size());
    std::error_code ignored;
    if (!std::filesystem::exists(database, ignored)) continue;
    throw StoreError::unsuitable(
        (path + ": SQLite keeps this name for a part of ").append(database));
  }
}

std::string path_of_backup(const std::string& file) {
  if (file == "-") {
    throw StoreError::unsuitable("a backup cannot go through a pipe: name a file in place of “-”");
  }
  const Location location = parse_location(file);
  if (location.kind == Location::Kind::file) return location.address;
  throw StoreError::unsuitable(location.name +
                               ": a backup is a file; are the two in the wrong order?");
}

BackupFormat format_of_backup(const std::string& path) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw StoreError::unsuitable("there is no such file");
  }
  if (!error && !is_regular_file(status)) throw StoreError::unsuitable("it is not a regular file");
  auto reader = FileReader::open(path);
  if (!reader) throw StoreError::unsuitable(Texts().error(reader.error()));
  const auto start = reader->next_block();
  if (!start) throw StoreError(Texts().error(start.error()));

  if (start->empty()) throw StoreError::unsuitable("it is empty");
  if (start->starts_with("\x1F\x8B"))
    throw StoreError::unsuitable("it is compressed: gunzip it first");
  if (start->starts_with("PK\x03\x04"))
    throw StoreError::unsuitable("it is a ZIP: unpack it first");
  if (start->starts_with("SQLite format 3")) return BackupFormat::sqlite;
  // These are the first bytes of pg_dump's custom format and of its tar format.
  const bool is_archive = start->starts_with("PGDMP") || start->starts_with("toc.dat");
  return is_archive ? BackupFormat::postgres_archive : BackupFormat::other;
}

}  // namespace

Location parse_persistent_location(const std::string& database) {
  Location location = parse_location(database);
  if (location.kind == Location::Kind::file) expect_no_side_file_name(location.address);
  if (location.kind != Location::Kind::memory) return location;
  throw StoreError::unsuitable(location.name + ": it exists only inside its server");
}

TransferReport back_up(const std::string& database, const std::string& file) {
  const Location source = parse_persistent_location(database);
  const std::string path = path_of_backup(file);
  expect_no_side_file_name(path);
  // A WAL or journal that is left from another database would be read as part of the backup.
  for (const std::string& name : {path, path + "-wal", path + "-journal"}) {
    std::error_code ignored;
    if (std::filesystem::exists(name, ignored)) {
      throw StoreError::unsuitable(name + ": it exists already, and a backup replaces nothing");
    }
  }
  return source.kind == Location::Kind::postgres ? back_up_postgres(source, path)
                                                 : back_up_sqlite(source, path);
}

TransferReport restore(const std::string& file, const std::string& database) {
  const std::string path = path_of_backup(file);
  const Location target = parse_persistent_location(database);
  const BackupFormat format = with_name_in_errors(path, [&] { return format_of_backup(path); });
  if (target.kind == Location::Kind::postgres) {
    if (format != BackupFormat::sqlite) {
      return restore_postgres(path, format == BackupFormat::postgres_archive, target);
    }
    throw StoreError::unsuitable(
        path + ": it is a SQLite file, which copy-db can move into an empty PostgreSQL database");
  }
  if (format == BackupFormat::sqlite) return restore_sqlite(path, target);
  throw StoreError::unsuitable(
      path + (format == BackupFormat::postgres_archive
                  ? ": it is a backup of PostgreSQL: restore it there, and move it with copy-db"
                  : ": it is not a backup of a SQLite database, or its start is damaged"));
}

}  // namespace ply::server
