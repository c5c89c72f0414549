#include <sys/stat.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/integrity_monitor.hpp"
#include "apps/server/store/sqlite_copy.hpp"
#include "apps/server/store/sqlite_setup.hpp"

namespace ply::server {
namespace {

/// The same threshold as SQLite's automatic checkpoints use.
constexpr int frames_per_checkpoint = 1'000;
constexpr const char* usual_wal_limit_sql = "PRAGMA journal_size_limit = 16777216";
constexpr double rescue_retry_ms = 60'000;

/// A file's device and inode, or nothing if there is no such file.
using FileIdentity = std::optional<std::pair<dev_t, ino_t>>;

FileIdentity identity_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

/// SQLite keeps writing to a file that has been deleted or replaced. So this class watches the main
/// file and its write-ahead log (WAL), to make sure that every commit is found after a restart.
class SqliteDatabase final : public Database {
 public:
  explicit SqliteDatabase(const Location& location);

  const StoreInfo& info() const override { return info_; }
  Dialect dialect() const override { return Dialect::sqlite; }
  SqlConnection& connection() override { return *connection_; }
  /// The next transaction syncs these writes too.
  void write_without_sync(const std::function<void()>& work) override;
  /// Also moves the latest commits from the WAL into the main file.
  void check() override;
  /// The WAL keeps earlier versions of rows until it is truncated.
  void erase_deleted_rows_soon() override { has_deleted_rows_ = true; }
  void remove_upgrade_copies(std::int64_t age_ms) override {
    if (!path_.empty()) remove_upgrade_copies_of(path_, age_ms);
  }

 private:
  void run_transaction(const std::function<void()>& work) override;
  void start_wal();
  void run_without_sync(const std::function<void()>& work);
  void checkpoint();
  void checkpoint_if_due();
  void truncate_wal();
  void expect_in_place();
  void rescue();
  void reopen_wal();

  StoreInfo info_;
  std::string path_;  ///< Empty for a database in memory.
  std::unique_ptr<SqliteConnection> connection_;
  FileIdentity main_;
  FileIdentity wal_;
  FileIdentity shm_;
  std::int64_t file_id_ = 0;
  /// Differs from `file_id_` if a reader kept the first checkpoint from finishing.
  std::int64_t first_id_on_disk_ = 0;
  bool has_new_commits_ = false;  ///< Since the last checkpoint.
  int frames_at_checkpoint_ = 0;
  bool has_deleted_rows_ = false;  ///< Since the WAL was last truncated.
  bool is_rescued_ = false;
  double next_rescue_ms_ = 0;
  std::optional<IntegrityMonitor> monitor_;  ///< Declared last, so that `connection_` closes last.
};

SqliteDatabase::SqliteDatabase(const Location& location) : info_{.name = location.name} {
  if (location.kind == Location::Kind::memory) {
    connection_ =
        std::make_unique<SqliteConnection>(location.address, SqliteConnection::Mode::read_write);
    bring_up_to_date(*connection_);
    info_.is_new = true;
    return;
  }
  path_ = location.address;
  connection_ = set_up_sqlite_file(path_, info_);
  main_ = identity_of(path_);
  start_wal();
  checkpoint();
  file_id_ = to_number(connection_->run("PRAGMA user_version"));
  first_id_on_disk_ = connection_->header().file_id;
}

// With `secure_delete`, names and chat do not stay in the free pages of the file.
void SqliteDatabase::start_wal() {
  connection_->run_script(R"(
      PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
      SELECT 1 FROM clock)");
  connection_->run_script(usual_wal_limit_sql);
  connection_->stop_automatic_checkpoints();
  wal_ = identity_of(path_ + "-wal");
  shm_ = identity_of(path_ + "-shm");
}

void SqliteDatabase::run_transaction(const std::function<void()>& work) {
  expect_in_place();
  connection_->exclusive_transaction(work);
  has_new_commits_ = true;
  expect_in_place();
  checkpoint_if_due();
}

void SqliteDatabase::write_without_sync(const std::function<void()>& work) {
  expect_in_place();
  run_without_sync([&] { connection_->exclusive_transaction(work); });
  checkpoint_if_due();
}

void SqliteDatabase::run_without_sync(const std::function<void()>& work) {
  connection_->run_script("PRAGMA synchronous = NORMAL");
  try {
    work();
  } catch (...) {
    connection_->run_script("PRAGMA synchronous = FULL");
    throw;
  }
  connection_->run_script("PRAGMA synchronous = FULL");
}

// A checkpoint leaves `needs_log` set in the main file and cleared in the WAL, so the flag reads as
// set only if the main file is opened without its WAL. A clean close clears it in the main file.
void SqliteDatabase::checkpoint() {
  const auto clear_flag = [this] { connection_->run("UPDATE clock SET needs_log = 0"); };
  run_without_sync([&] {
    connection_->run("UPDATE clock SET needs_log = 1");
    try {
      connection_->checkpoint();
    } catch (const StoreError&) {
      clear_flag();
      throw;
    }
    clear_flag();
  });
  frames_at_checkpoint_ = connection_->wal_frames();
  has_new_commits_ = false;
}

// A long read keeps SQLite from restarting the WAL. So a checkpoint is due when the WAL has grown
// by enough frames since the last one, whatever its length.
void SqliteDatabase::checkpoint_if_due() {
  frames_at_checkpoint_ = std::min(frames_at_checkpoint_, connection_->wal_frames());
  if (connection_->wal_frames() - frames_at_checkpoint_ < frames_per_checkpoint) return;
  try {
    checkpoint();
  } catch (const StoreError&) {
    // The commit itself has succeeded. `check` tries again, and reports the failure.
    frames_at_checkpoint_ = connection_->wal_frames();
    has_new_commits_ = true;
  }
}

// SQLite truncates the WAL to its size limit when it restarts the WAL. The last write in
// `checkpoint` causes a restart, unless another connection is reading. SQLITE_CHECKPOINT_TRUNCATE
// is not used, because it would wait for that reader.
void SqliteDatabase::truncate_wal() {
  const int frames_before = connection_->wal_frames();
  connection_->run_script("PRAGMA journal_size_limit = 0");
  checkpoint();
  connection_->run_script(usual_wal_limit_sql);
  has_deleted_rows_ = connection_->wal_frames() > frames_before;
}

void SqliteDatabase::check() {
  if (path_.empty()) return;
  expect_in_place();
  if (has_deleted_rows_) truncate_wal();
  if (has_new_commits_) checkpoint();
  if (!monitor_) monitor_.emplace(path_);
  monitor_->expect_intact();
}

void SqliteDatabase::expect_in_place() {
  if (path_.empty()) return;
  if (identity_of(path_) != main_) {
    rescue();
    throw StoreError("its file was deleted, moved or replaced");
  }
  is_rescued_ = false;

  const SqliteHeader header = connection_->header();
  if (!header.is_sqlite || (header.file_id != file_id_ && header.file_id != first_id_on_disk_)) {
    connection_->skip_checkpoint_on_close();
    if (header.is_sqlite && identity_of(path_ + "-wal") == wal_) {
      move_side_files(path_, unused_name_beside(path_, "stale"));
    }
    throw StoreError::damaged("its file was overwritten");
  }
  if (identity_of(path_ + "-wal") != wal_ || identity_of(path_ + "-shm") != shm_) reopen_wal();
}

/// Saves a copy of a database whose file is gone, and would be lost when this process closes it.
void SqliteDatabase::rescue() {
  if (is_rescued_ || steady_milliseconds() < next_rescue_ms_) return;
  monitor_.reset();
  const std::string copy = unused_name_beside(path_, "rescued");
  try {
    // This completes a file that was moved, and leaves an empty WAL for any file that replaced it.
    connection_->checkpoint(/*truncates_wal=*/true);
    write_copy(*connection_, copy);
    is_rescued_ = true;
    log_error("database_rescued", {{"copy", copy}});
  } catch (const StoreError& error) {
    next_rescue_ms_ = steady_milliseconds() + rescue_retry_ms;
    log_error("database_not_rescued", {{"reason", error.what()}});
  }
}

/// Moves the contents of a deleted WAL into the main file, and starts a new WAL.
void SqliteDatabase::reopen_wal() {
  monitor_.reset();
  connection_->checkpoint(/*truncates_wal=*/true);
  connection_ = std::make_unique<SqliteConnection>(path_, SqliteConnection::Mode::read_write);
  start_wal();
  has_new_commits_ = true;
  log_error("database_warning",
            {{"reason", "its -wal or -shm file was deleted, and is made anew"}});
}

}  // namespace

std::unique_ptr<Database> open_sqlite(const Location& location) {
  return std::make_unique<SqliteDatabase>(location);
}

}  // namespace ply::server
