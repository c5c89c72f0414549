#include "apps/server/store/sqlite_file.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "apps/host/clock.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/store/location.hpp"
#include "apps/server/store/sqlite_copy.hpp"

namespace ply::server {
namespace {

constexpr std::chrono::seconds first_result_patience{2};
constexpr std::chrono::steady_clock::duration least_rest = std::chrono::seconds(2);
constexpr int rest_per_work = 200;

/// As SQLite's own automatic checkpoints have it.
constexpr int frames_per_checkpoint = 1'000;
constexpr const char* usual_log_limit_sql = "PRAGMA journal_size_limit = 16777216";
constexpr double rescue_retry_ms = 60'000;

}  // namespace

IntegrityMonitor::IntegrityMonitor(const std::string& path)
    : link_(path, SqliteLink::Mode::read_only),
      thread_([this](std::stop_token stop) { watch(std::move(stop)); }) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, first_result_patience, [this] { return has_result_; });
}

void IntegrityMonitor::watch(std::stop_token stop) {
  link_.interrupt_on(&stop);
  while (!stop.stop_requested()) {
    const auto began = std::chrono::steady_clock::now();
    std::optional<std::string> finding;
    try {
      link_.run_script("PRAGMA shrink_memory");
      link_.check_integrity(/*is_quick=*/true);
    } catch (const StoreError& error) {
      finding = error.what();
    }
    const auto rest = (std::chrono::steady_clock::now() - began) * rest_per_work;

    std::unique_lock lock(mutex_);
    finding_ = std::move(finding);
    has_result_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, stop, std::max(rest, least_rest), [] { return false; });
  }
  link_.interrupt_on(nullptr);
}

void IntegrityMonitor::expect_sound() {
  const std::scoped_lock lock(mutex_);
  if (finding_) throw StoreError(*finding_);
}

SqliteFile::Identity SqliteFile::identity_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
  return std::pair(status.st_dev, status.st_ino);
}

SqliteFile::SqliteFile(std::string path, std::unique_ptr<SqliteLink> link)
    : path_(std::move(path)), link_(std::move(link)), main_(identity_of(path_)) {
  if (path_.empty()) return;
  start_log();
  checkpoint();
  file_id_ = number_in(link_->run("PRAGMA user_version"));
  first_id_on_disk_ = link_->header().file_id;
}

// With `secure_delete`, names and chat do not linger in free pages.
void SqliteFile::start_log() {
  link_->run_script(R"(
      PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
      SELECT 1 FROM clock)");
  link_->run_script(usual_log_limit_sql);
  link_->stop_automatic_checkpoints();
  log_ = identity_of(path_ + "-wal");
  log_index_ = identity_of(path_ + "-shm");
}

void SqliteFile::commit(const std::function<void()>& work) {
  expect_in_place();
  link_->exclusively(work);
  has_new_commits_ = true;
  expect_in_place();
  limit_log();
}

void SqliteFile::commit_without_sync(const std::function<void()>& work) {
  expect_in_place();
  run_without_sync([&] { link_->exclusively(work); });
  limit_log();
}

void SqliteFile::run_without_sync(const std::function<void()>& work) {
  link_->run_script("PRAGMA synchronous = NORMAL");
  try {
    work();
  } catch (...) {
    link_->run_script("PRAGMA synchronous = FULL");
    throw;
  }
  link_->run_script("PRAGMA synchronous = FULL");
}

// The main file is left with `needs_log` set, and the log with it cleared. So a main file that is
// opened without its log shows that. Closing the database moves the cleared flag into it.
void SqliteFile::checkpoint() {
  const auto clear_flag = [this] { link_->run("UPDATE clock SET needs_log = 0"); };
  run_without_sync([&] {
    link_->run("UPDATE clock SET needs_log = 1");
    try {
      link_->checkpoint();
    } catch (const StoreError&) {
      clear_flag();
      throw;
    }
    clear_flag();
  });
  frames_at_checkpoint_ = link_->log_frames();
  has_new_commits_ = false;
}

// A long reading keeps the log from starting again, so its growth counts and not its length.
void SqliteFile::limit_log() {
  frames_at_checkpoint_ = std::min(frames_at_checkpoint_, link_->log_frames());
  if (link_->log_frames() - frames_at_checkpoint_ < frames_per_checkpoint) return;
  try {
    checkpoint();
  } catch (const StoreError&) {
    // The commit before it stands. `check` tries again, and reports the failure.
    frames_at_checkpoint_ = link_->log_frames();
    has_new_commits_ = true;
  }
}

// SQLite cuts the log to its size limit when it starts the log again, which the write that ends a
// checkpoint does unless somebody is reading. A truncating checkpoint would wait for that reader.
void SqliteFile::erase_old_log() {
  const int frames_before = link_->log_frames();
  link_->run_script("PRAGMA journal_size_limit = 0");
  checkpoint();
  link_->run_script(usual_log_limit_sql);
  has_deleted_rows_ = link_->log_frames() > frames_before;
}

void SqliteFile::check() {
  if (path_.empty()) return;
  expect_in_place();
  if (has_deleted_rows_) erase_old_log();
  if (has_new_commits_) checkpoint();
  if (!monitor_) monitor_.emplace(path_);
  monitor_->expect_sound();
}

void SqliteFile::expect_in_place() {
  if (path_.empty()) return;
  if (identity_of(path_) != main_) {
    rescue();
    throw StoreError("its file was deleted, moved or replaced");
  }
  is_rescued_ = false;

  const SqliteHeader header = link_->header();
  if (!header.is_sqlite || (header.file_id != file_id_ && header.file_id != first_id_on_disk_)) {
    link_->skip_checkpoint_on_close();
    if (header.is_sqlite && identity_of(path_ + "-wal") == log_) {
      move_logs_away(path_, unused_name_beside(path_, "stale"));
    }
    throw StoreError::damaged("its file was overwritten");
  }
  if (identity_of(path_ + "-wal") != log_ || identity_of(path_ + "-shm") != log_index_) reopen();
}

/// Copies the database, which lasts only as long as this process has it open.
void SqliteFile::rescue() {
  if (is_rescued_ || steady_milliseconds() < next_rescue_ms_) return;
  monitor_.reset();
  const std::string copy = unused_name_beside(path_, "rescued");
  try {
    // A file that was moved is then whole, and one that took its place finds an empty log.
    link_->checkpoint(/*empties_log=*/true);
    write_copy(*link_, copy);
    is_rescued_ = true;
    log_error("database_rescued", {{"copy", copy}});
  } catch (const StoreError& error) {
    next_rescue_ms_ = steady_milliseconds() + rescue_retry_ms;
    log_error("database_not_rescued", {{"reason", error.what()}});
  }
}

/// Saves what a deleted log holds, and starts a new one.
void SqliteFile::reopen() {
  monitor_.reset();
  link_->checkpoint(/*empties_log=*/true);
  link_ = std::make_unique<SqliteLink>(path_, SqliteLink::Mode::read_write);
  start_log();
  has_new_commits_ = true;
  log_error("database_warning",
            {{"reason", "its -wal or -shm file was deleted, and is made anew"}});
}

bool move_logs_away(const std::string& path, const std::string& new_path) {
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

}  // namespace ply::server
