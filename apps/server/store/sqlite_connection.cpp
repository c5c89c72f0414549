#include "apps/server/store/sqlite_connection.hpp"

#include <SQLiteCpp/Backup.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>

namespace ply::server {
namespace {

constexpr int busy_timeout_ms = 5'000;

void return_wall_time(sqlite3_context* context, int /*count*/, sqlite3_value** /*arguments*/) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  sqlite3_result_int64(context, std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
}

std::int64_t modification_time(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::last_write_time(path, ignored).time_since_epoch().count();
}

/// SQLite takes the option `immutable` only in a URI.
std::string immutable_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char letter : path) {
    const std::array byte{static_cast<std::uint8_t>(letter)};
    uri += std::string_view("%?#").contains(letter) ? '%' + to_hex(byte) : std::string(1, letter);
  }
  return uri + "?immutable=1";
}

bool has_sibling(const std::string& path, const char* suffix) {
  std::error_code ignored;
  return std::filesystem::exists(path + suffix, ignored);
}

/// `system_error` is the errno that explains why a file could not be opened.
StoreError to_store_error(const SQLite::Exception& error, int system_error) {
  const std::string reason = error.what();
  switch (error.getErrorCode()) {
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:  // Our statements are valid, so the schema must be wrong.
      return StoreError::damaged(reason);
    case SQLITE_NOTADB:
      return {StoreError::Kind::damaged, "it is not a database, or its start is damaged"};
    case SQLITE_CONSTRAINT:
    case SQLITE_TOOBIG:
      return {StoreError::Kind::refused, reason};
    case SQLITE_CANTOPEN:
      return StoreError::unsuitable(reason + ": " + std::generic_category().message(system_error));
    default:
      return StoreError(reason);
  }
}

SQLite::Database open_sqlite_file(const std::string& path, SqliteConnection::Mode mode) {
  using enum SqliteConnection::Mode;
  const std::string name = mode == main_file_only ? immutable_uri(path) : path;
  const int access = mode == read_write ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY;
  try {
    SQLite::Database database(name, access | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX,
                              busy_timeout_ms);
    database.createFunction("now_ms", 0, /*abDeterministic=*/false, nullptr, return_wall_time);
    return database;
  } catch (const SQLite::Exception& error) {
    throw to_store_error(error, errno);
  }
}

}  // namespace

std::uintmax_t size_or_zero(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  return error ? 0 : size;
}

SqliteConnection::SqliteConnection(const std::string& path, Mode mode)
    : path_(path),
      mode_(mode),
      modified_at_(modification_time(path)),
      database_(open_sqlite_file(path, mode)) {}

std::unique_ptr<SqliteConnection> SqliteConnection::open_to_read(const std::string& path) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw StoreError::unsuitable("there is no such file");
  }
  if (error) throw StoreError::unsuitable(error.message());
  if (!is_regular_file(status)) throw StoreError::unsuitable("it is not a regular file");

  auto connection = std::make_unique<SqliteConnection>(path, Mode::main_file_only);
  if (!has_sibling(path, connection->header().is_wal_mode ? "-wal" : "-journal")) return connection;
  connection.reset();
  return std::make_unique<SqliteConnection>(path, Mode::read_only);
}

template <class Work>
void SqliteConnection::with_store_errors(const Work& work) const {
  try {
    work();
  } catch (const SQLite::Exception& error) {
    throw to_store_error(error, sqlite3_system_errno(database_.getHandle()));
  }
}

void SqliteConnection::check(int status) const {
  with_store_errors([&] { database_.check(status); });
}

void SqliteConnection::for_each_row(const char* sql, Parameters parameters,
                                    const std::function<void(Row&)>& take) {
  with_store_errors([&] {
    SQLite::Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
    // A statement that is not reset keeps its transaction open.
    const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
    const std::unique_ptr<SQLite::Statement, decltype(reset)> reset_at_exit(&statement, reset);
    int index = 0;
    for (const Parameter& parameter : parameters) {
      ++index;
      if (parameter.text != nullptr) {
        statement.bindNoCopy(index, *parameter.text);
      } else {
        statement.bind(index, parameter.number);
      }
    }
    while (statement.executeStep()) {
      Row row;
      row.reserve(statement.getColumnCount());
      for (int column = 0; column < statement.getColumnCount(); ++column) {
        row.emplace_back(statement.getColumn(column).getText());
      }
      take(row);
    }
  });
}

Rows SqliteConnection::run(const char* sql, Parameters parameters) {
  Rows rows;
  for_each_row(sql, parameters, [&](Row& row) { rows.push_back(std::move(row)); });
  return rows;
}

void SqliteConnection::run_script(const char* script) {
  try {
    check(database_.tryExec(script));
  } catch (const StoreError&) {
    database_.tryExec("ROLLBACK");
    throw;
  }
}

// `SQLite::Transaction` is not used. It parses BEGIN and COMMIT at every commit, and upstream
// now asserts that its ROLLBACK succeeds, which it does not if a full disk has already caused one.
void SqliteConnection::exclusive_transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    database_.tryExec("ROLLBACK");
    throw;
  }
}

// The columns of another program's virtual table cannot be listed without that program's code.
Rows SqliteConnection::columns() {
  return run(R"(
      SELECT tables.name, columns.name
      FROM (SELECT name FROM sqlite_master
            WHERE type = 'table' AND rootpage > 0 AND name NOT LIKE 'sqlite^_%' ESCAPE '^') AS tables,
           pragma_table_info(tables.name) AS columns
      UNION ALL SELECT name, '' FROM sqlite_master WHERE rootpage = 0)");
}

bool SqliteConnection::has_wal() const {
  return header().is_wal_mode && size_or_zero(path_ + "-wal") > 0;
}

DatabaseContents SqliteConnection::contents() {
  const std::int64_t application = to_number(run("PRAGMA application_id"));
  if (application == 0) return contents_by_columns(*this);
  if (application != sqlite_application_id) return DatabaseContents::foreign;
  return contents_by_columns(*this) == DatabaseContents::ours ? DatabaseContents::ours
                                                              : DatabaseContents::incomplete;
}

// The file is reached through SQLite's own handle, since closing any other handle on it would drop
// the locks of this process.
sqlite3_file* SqliteConnection::main_file() const {
  sqlite3_file* file = nullptr;
  check(sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&file)));
  return file;
}

SqliteHeader SqliteConnection::header() const {
  constexpr std::size_t write_version_at = 18;
  constexpr std::size_t user_version_at = 60;
  std::array<unsigned char, user_version_at + 4> bytes{};
  sqlite3_file* file = main_file();
  const int status = file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
  if (status == SQLITE_IOERR_SHORT_READ) return {};
  if (status != SQLITE_OK) throw StoreError(sqlite3_errstr(status));
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (!text.starts_with("SQLite format 3")) return {};

  SqliteHeader header{.is_sqlite = true, .is_wal_mode = bytes[write_version_at] == 2};
  for (const unsigned char byte : std::span(bytes).subspan(user_version_at)) {
    header.file_id = header.file_id * 256 + byte;
  }
  return header;
}

void SqliteConnection::check_integrity(bool is_quick) {
  const Rows found = run(is_quick ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)");
  if (found == Rows{{"ok"}}) return;
  // The message may begin with a line that only names the database.
  throw StoreError::damaged(std::string(split(found.at(0).at(0), "\n").back()));
}

void SqliteConnection::expect_whole_pages() {
  const auto page_size = static_cast<std::uintmax_t>(to_number(run("PRAGMA page_size")));
  // If there is a WAL, a partial page comes from an unfinished checkpoint, and nothing is lost.
  if (!has_wal() && size_or_zero(path_) % page_size != 0)
    throw StoreError::damaged("it is cut off");
}

void SqliteConnection::interrupt_on(std::stop_token* stop) {
  constexpr int steps_between_checks = 1'000;
  const auto is_stopped = [](void* token) {
    return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
  };
  sqlite3_progress_handler(database_.getHandle(), stop != nullptr ? steps_between_checks : 0,
                           is_stopped, stop);
}

void SqliteConnection::copy_to(SqliteConnection& target) {
  target.with_store_errors([&] {
    try {
      // A single step reads one snapshot. In WAL mode it blocks no writer.
      const int status = SQLite::Backup(target.database_, database_).executeStep();
      if (status != SQLITE_DONE) throw StoreError(sqlite3_errstr(status));
    } catch (const SQLite::Exception& error) {
      if (error.getErrorCode() != SQLITE_FULL) throw;
      throw StoreError("the disk has no room for its copy");
    }
  });
  expect_unchanged();
}

// A connection in WAL mode holds a shared lock on the main file for as long as it is open.
bool SqliteConnection::try_to_lock_file() {
  sqlite3_file* file = main_file();
  for (const int level : {SQLITE_LOCK_SHARED, SQLITE_LOCK_RESERVED, SQLITE_LOCK_EXCLUSIVE}) {
    const int status = file->pMethods->xLock(file, level);
    if (status == SQLITE_OK) continue;
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
    if (status == SQLITE_BUSY) return false;
    throw StoreError(sqlite3_errstr(status));
  }
  return true;
}

// This hook replaces the one in which SQLite makes its automatic checkpoints.
void SqliteConnection::stop_automatic_checkpoints() {
  const auto record_frames = [](void* count, sqlite3* /*connection*/, const char* /*name*/,
                                int frames) {
    *static_cast<int*>(count) = frames;
    return SQLITE_OK;
  };
  sqlite3_wal_hook(database_.getHandle(), record_frames, &wal_frames_);
}

void SqliteConnection::checkpoint(bool truncates_wal) {
  const int kind = truncates_wal ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_PASSIVE;
  const int status =
      sqlite3_wal_checkpoint_v2(database_.getHandle(), "main", kind, nullptr, nullptr);
  if (status != SQLITE_BUSY || truncates_wal) check(status);
}

void SqliteConnection::skip_checkpoint_on_close() {
  sqlite3_db_config(database_.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void SqliteConnection::expect_unchanged() const {
  if (mode_ == Mode::main_file_only && modification_time(path_) != modified_at_) {
    throw StoreError("it changed while it was being read: try again");
  }
}

}  // namespace ply::server
