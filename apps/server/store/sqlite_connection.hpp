#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <map>
#include <memory>
#include <stop_token>
#include <string>

#include "apps/server/store/schema.hpp"

namespace ply::server {

/// The header of the main file as it is on disk, whatever the write-ahead log (WAL) holds.
struct SqliteHeader {
  bool is_sqlite = false;
  bool is_wal_mode = false;
  std::int64_t file_id = 0;  ///< The `user_version`, which Plyboard sets to a random number.
};

/// One connection to an existing SQLite file. SQLiteCpp runs the statements. This class turns its
/// exceptions into `StoreError`, and adds the file and WAL operations that it lacks.
class SqliteConnection final : public SqlConnection {
 public:
  enum class Mode : std::uint8_t {
    read_write,
    read_only,
    main_file_only,  ///< Read-only. It takes no lock, and ignores the WAL.
  };

  /// `path` is absolute, or ":memory:".
  SqliteConnection(const std::string& path, Mode mode);

  /// Opens a file that may belong to another program, without changing it or leaving a WAL beside
  /// it. A WAL that cannot belong to the file is ignored.
  static std::unique_ptr<SqliteConnection> open_to_read(const std::string& path);

  Rows run(const char* sql, Parameters parameters = {}) override;
  std::int64_t changed_rows() const override { return database_.getChanges(); }
  void run_script(const char* script) override;
  void exclusive_transaction(const std::function<void()>& work) override;
  Rows columns() override;

  /// Like `run`, for a result that may be too large for memory.
  void for_each_row(const char* sql, Parameters parameters, const std::function<void(Row&)>& take);

  /// True if the file is in WAL mode, and has a WAL that is not empty.
  bool has_wal() const;
  DatabaseContents contents();
  SqliteHeader header() const;

  /// Throws if SQLite finds the file damaged. The quick check does not compare indexes with tables.
  void check_integrity(bool is_quick);
  /// Throws if the file ends in the middle of a page, which SQLite would fill with zeros.
  void expect_whole_pages();
  /// Makes every statement fail once `stop` is requested, until this is called with null.
  void interrupt_on(std::stop_token* stop);

  /// Replaces all that `target` holds with one snapshot of this database.
  void copy_to(SqliteConnection& target);

  /// Locks out every other connection until this one closes, even if the file is damaged. Returns
  /// false if another connection holds a lock.
  bool try_to_lock_file();

  /// The number of frames in the WAL, as of this connection's latest commit. It is
  /// counted only after `stop_automatic_checkpoints`.
  int wal_frames() const { return wal_frames_; }
  void stop_automatic_checkpoints();
  /// Moves the contents of the WAL into the main file, as far as readers allow.
  void checkpoint(bool truncates_wal = false);
  void skip_checkpoint_on_close();

  /// Throws if the file was opened without a lock and has been written to since.
  void expect_unchanged() const;

 private:
  template <class Work>
  void with_store_errors(const Work& work) const;
  void check(int status) const;
  sqlite3_file* main_file() const;

  std::string path_;
  Mode mode_;
  std::int64_t modified_at_;
  int wal_frames_ = 0;
  SQLite::Database database_;
  /// Declared after `database_`, which cannot close while it has statements.
  std::map<const char*, SQLite::Statement> statements_;
};

/// The size of a file, or 0 if there is none.
std::uintmax_t size_or_zero(const std::string& path);

}  // namespace ply::server
