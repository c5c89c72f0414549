#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/store/location.hpp"
#include "apps/server/store/sql_connection.hpp"

namespace ply::server {

/// The details that are shown to the operator when a database has been opened.
struct StoreInfo {
  std::string name{};  ///< An absolute path, or an address without its password.
  bool is_new = false;
  std::string
      copy_before_upgrade{};  ///< The path of the copy, if the schema was migrated just now.
  std::vector<std::string> warnings{};
};

inline constexpr std::string_view served_backup_warning =
    "it is a backup, so its unfinished games go on as restored ones, with new dice";

/// Receives the payloads of `pg_notify('plyboard', …)`. An empty list means that the listener has
/// just connected, and may have missed notifications.
using NotificationListener = std::function<void(const std::vector<std::string>& payloads)>;

/// The database of a running server: statements, transactions and notifications, on SQLite or
/// PostgreSQL. The SQL itself belongs in the repositories.
///
/// Every call blocks, may throw `StoreError`, and must be made by one thread at a time.
class Database {
 public:
  enum class Dialect : std::uint8_t { sqlite, postgres };

  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  virtual const StoreInfo& info() const = 0;
  virtual Dialect dialect() const = 0;

  /// Do not keep the reference: any other call may replace the connection.
  virtual SqlConnection& connection() = 0;
  Rows run(const char* sql, Parameters parameters = {}) {
    return connection().run(sql, parameters);
  }

  /// Runs `work` as one transaction, which is on disk when this returns. A nested call joins the
  /// outer transaction, so the writes of several repositories can be committed together. `work`
  /// must not catch a `StoreError`.
  ///
  /// On PostgreSQL a single statement is better where it is enough: it takes one round trip, and
  /// holds no lock while the node might be frozen.
  void transaction(const std::function<void()>& work) {
    if (is_in_transaction_) return work();
    is_in_transaction_ = true;
    try {
      run_transaction(work);
    } catch (...) {
      is_in_transaction_ = false;
      throw;
    }
    is_in_transaction_ = false;
  }

  /// Runs writes that need not be atomic, and that may be lost in a power cut. It must not be
  /// called inside a transaction.
  virtual void write_without_sync(const std::function<void()>& work) = 0;

  /// Throws if the database has been replaced or is damaged. It is called at every heartbeat.
  virtual void check() = 0;

  /// Calls `listener` on another thread, until the database is destroyed. Returns false if this
  /// kind of database has no notifications.
  virtual bool listen(const NotificationListener& /*listener*/) { return false; }

  /// Asks that the next `check` erase every remaining trace of the rows that were deleted.
  virtual void erase_deleted_rows_soon() {}
  /// Deletes the copies that were made before migrations, once they are older than `age_ms`.
  virtual void remove_upgrade_copies(std::int64_t /*age_ms*/) {}

 private:
  virtual void run_transaction(const std::function<void()>& work) = 0;

  bool is_in_transaction_ = false;
};

/// These create the database if there is none, and migrate its schema if that is old.
std::unique_ptr<Database> open_database(const Location& location);
std::unique_ptr<Database> open_sqlite(const Location& location);
std::unique_ptr<Database> open_postgres(const Location& location);

}  // namespace ply::server
