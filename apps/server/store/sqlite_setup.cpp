#include "apps/server/store/sqlite_setup.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <limits>

#include "apps/host/dice.hpp"
#include "apps/server/store/in_use.hpp"
#include "apps/server/store/location.hpp"
#include "apps/server/store/sqlite_copy.hpp"

namespace ply::server {
namespace {

constexpr const char* upgrade_label = "before-upgrade";

/// The file holds the seeds of games in play, so only its owner may read it.
void create_privately(const std::string& path) {
  const int file = open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
  if (file >= 0) {
    close(file);
  } else if (const int cause = errno; cause != EEXIST) {
    throw StoreError(cause == ENOSPC || cause == EDQUOT ? StoreError::Kind::failing
                                                        : StoreError::Kind::unsuitable,
                     "it cannot be created: " + std::generic_category().message(cause));
  }
}

/// The state of a file before this program writes to it.
struct FileState {
  std::int64_t version = 0;  ///< The schema's version, or 0 if the file is empty.
  bool is_wal_mode = false;
  bool is_backup = false;
  bool has_lost_wal = false;
};

FileState state_of(SqliteConnection& reader) {
  FileState state{.is_wal_mode = reader.header().is_wal_mode};
  if (!state.is_wal_mode && reader.contents() == DatabaseContents::nothing) return state;
  state.version = checked_version(reader);
  state.is_backup = has_backup_mark(reader);
  state.has_lost_wal = has_lost_wal(reader);
  return state;
}

/// Only a connection that may write can roll back a transaction that a crash left in a journal.
std::unique_ptr<SqliteConnection> open_to_inspect(const std::string& path) {
  if (size_or_zero(path + "-journal") == 0) return SqliteConnection::open_to_read(path);
  return std::make_unique<SqliteConnection>(path, SqliteConnection::Mode::read_write);
}

/// A new file or a backup is not in WAL mode, so a WAL beside it belongs to another database.
void set_stale_wal_aside(const std::string& path, StoreInfo& info) {
  SqliteConnection connection(path, SqliteConnection::Mode::read_write);
  // A server that has started at the same time may switch the file to WAL mode before we lock it.
  wait_for_lock([&] { return connection.header().is_wal_mode || connection.try_to_lock_file(); });
  if (connection.header().is_wal_mode || size_or_zero(path + "-journal") > 0) return;
  const std::string stale = unused_name_beside(path, "stale");
  if (move_side_files(path, stale)) {
    info.warnings.push_back("the -wal file beside it was not its own, and is now " + stale +
                            "-wal");
  }
}

}  // namespace

void bring_up_to_date(SqliteConnection& connection, bool has_lost_writes) {
  connection.run_script("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  connection.exclusive_transaction([&] {
    migrate(connection, sqlite_migrations());
    if (has_lost_writes || has_backup_mark(connection)) mark_tables_as_restored(connection);
    connection.run_script("DROP TABLE IF EXISTS backup_mark; UPDATE clock SET needs_log = 0");
    if (to_number(connection.run("PRAGMA user_version")) != 0) return;
    const auto file_id = fresh_seed() % std::numeric_limits<std::int32_t>::max() + 1;
    connection.run_script(("PRAGMA user_version = " + std::to_string(file_id)).c_str());
  });
}

std::unique_ptr<SqliteConnection> set_up_sqlite_file(const std::string& path, StoreInfo& info) {
  create_privately(path);
  auto reader = open_to_inspect(path);
  const FileState state = state_of(*reader);
  info.is_new = state.version == 0;
  if (state.version > 0 && state.version < newest_schema()) {
    // An older server that is still running could not write to the new schema.
    if (reader->has_wal()) expect_no_heartbeat(*reader);
    info.copy_before_upgrade = unused_name_beside(path, upgrade_label);
    write_copy(*reader, info.copy_before_upgrade);
  }
  reader.reset();

  try {
    if (info.is_new) chmod(path.c_str(), 0600);
    if (!state.is_wal_mode) set_stale_wal_aside(path, info);
    auto connection = std::make_unique<SqliteConnection>(path, SqliteConnection::Mode::read_write);
    // In version 1 of the schema a lost WAL cannot be detected for certain, so the dice are kept.
    bring_up_to_date(*connection, state.has_lost_wal && state.version > 1);
    if (state.has_lost_wal) info.warnings.emplace_back(lost_wal_warning);
    if (state.is_backup) info.warnings.emplace_back(served_backup_warning);
    return connection;
  } catch (const StoreError&) {
    // The file is unchanged, and a service that keeps restarting must not pile up copies.
    std::error_code ignored;
    std::filesystem::remove(info.copy_before_upgrade, ignored);
    throw;
  }
}

bool move_side_files(const std::string& path, const std::string& new_path) {
  bool has_moved = false;
  for (const std::string suffix : {"-wal", "-journal", "-shm"}) {
    std::error_code error;
    if (suffix != "-shm" && size_or_zero(path + suffix) > 0) {
      std::filesystem::rename(path + suffix, new_path + suffix, error);
      has_moved = true;
    } else {
      std::filesystem::remove(path + suffix, error);
    }
    if (error) throw StoreError("its log cannot be moved: " + error.message());
  }
  return has_moved;
}

void remove_upgrade_copies_of(const std::string& path, std::int64_t age_ms) {
  namespace fs = std::filesystem;
  const std::string start = path + '.' + upgrade_label + '-';
  const auto limit = fs::file_time_type::clock::now() - std::chrono::milliseconds(age_ms);
  std::error_code error;
  for (fs::directory_iterator entry(fs::path(path).parent_path(), error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string name = entry->path();
    // A copy that somebody has renamed is theirs to delete.
    if (!name.starts_with(start) ||
        name.find_first_not_of("0123456789-", start.size()) != std::string::npos) {
      continue;
    }
    std::error_code is_gone;
    if (entry->last_write_time(is_gone) < limit && !is_gone) fs::remove(name, is_gone);
  }
}

}  // namespace ply::server
