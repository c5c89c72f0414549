#pragma once

#include <libpq-fe.h>

#include <map>
#include <memory>
#include <string>

#include "apps/server/store/sql_connection.hpp"

namespace ply::server {

/// Returns the settings in an address, under libpq's keywords. Throws if it is malformed.
std::map<std::string, std::string> parse_postgres_address(const std::string& address);

/// The address with only its user, hosts, ports and database.
std::string address_without_password(const std::string& address);

/// One connection to PostgreSQL. If it breaks, the next call reconnects.
class PostgresConnection final : public SqlConnection {
 public:
  enum class Mode : std::uint8_t {
    read_write,  ///< If the address has several hosts, connect to one that accepts writes.
    read_only,
  };

  PostgresConnection(std::string address, Mode mode) : address_(std::move(address)), mode_(mode) {}

  Rows run(const char* sql, Parameters parameters = {}) override;
  std::int64_t changed_rows() const override { return changed_rows_; }
  void run_script(const char* script) override;
  void exclusive_transaction(const std::function<void()>& work) override;
  /// Lists the SQL tables in `schema()`, apart from any that belong to an extension.
  Rows columns() override;

  /// Runs `begin_script` and `work`, and then commits. If `work` throws, it rolls back.
  void transaction(const char* begin_script, const std::function<void()>& work);

  /// The schema in which our SQL tables are or would be created, quoted as SQL needs it.
  std::string schema();
  /// Throws unless the database can hold all of Unicode.
  void expect_unicode();

  // Servers hold one lock shared, and a restore holds it exclusively, until the connection closes.
  bool try_to_lock_as_server();
  bool try_to_lock_for_restore();

  /// `check` runs after each reconnection. If it throws, the connection is closed again.
  void on_reconnect(std::function<void()> check) { check_connection_ = std::move(check); }
  void close() { connection_.reset(); }

  /// Waits up to `timeout_ms` for notifications, and returns their payloads.
  std::vector<std::string> notifications(int timeout_ms);

 private:
  using ResultHandle = std::unique_ptr<PGresult, decltype(&PQclear)>;

  PGconn* connection();
  void connect();
  ResultHandle checked(PGresult* result);
  std::string last_error() const;
  void roll_back();

  std::string address_;
  Mode mode_;
  std::function<void()> check_connection_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::map<const char*, std::string> statement_names_;
  std::int64_t changed_rows_ = 0;
};

}  // namespace ply::server
