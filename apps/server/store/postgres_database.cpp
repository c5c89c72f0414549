#include <chrono>
#include <thread>

#include "apps/server/store/database.hpp"
#include "apps/server/store/postgres_setup.hpp"

namespace ply::server {
namespace {

/// The listening thread checks this often whether it should stop.
constexpr int listen_timeout_ms = 200;

/// PostgreSQL ends the session of a node that freezes inside a transaction, which frees its locks.
constexpr const char* begin_sql = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'";

void forward_notifications(const std::stop_token& stop, const std::string& address,
                           const NotificationListener& listener) {
  PostgresConnection connection(address, PostgresConnection::Mode::read_write);
  connection.run_script("LISTEN plyboard");
  listener({});
  while (!stop.stop_requested()) {
    const std::vector<std::string> payloads = connection.notifications(listen_timeout_ms);
    if (!payloads.empty()) listener(payloads);
  }
}

void lock_as_server(PostgresConnection& connection) {
  if (!connection.try_to_lock_as_server()) {
    throw StoreError(StoreError::Kind::unavailable, "it is being restored");
  }
}

/// A restore creates the SQL tables again, which changes this id. A failover to a standby keeps it.
Rows schema_identity(PostgresConnection& connection) {
  return connection.run("SELECT to_regclass('pages')::oid");
}

class PostgresDatabase final : public Database {
 public:
  explicit PostgresDatabase(const Location& location)
      : info_{.name = location.name},
        address_(location.address),
        connection_(address_, PostgresConnection::Mode::read_write) {
    connection_.expect_unicode();
    lock_as_server(connection_);
    set_up_postgres(connection_, info_);
    identity_ = schema_identity(connection_);
    connection_.on_reconnect([this] {
      lock_as_server(connection_);
      check();
    });
  }

  const StoreInfo& info() const override { return info_; }
  Dialect dialect() const override { return Dialect::postgres; }
  SqlConnection& connection() override { return connection_; }

  /// Each statement commits by itself, so a node that freezes between two of them holds no lock.
  void write_without_sync(const std::function<void()>& work) override { work(); }

  /// After a restore this node's caches are newer than the database, so it must write nothing more.
  void check() override {
    if (schema_identity(connection_) == identity_) return;
    connection_.close();
    throw StoreError("it was restored or replaced while this server ran: start the server again");
  }

  bool listen(const NotificationListener& listener) override {
    listener_thread_ = std::jthread([this, listener](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        try {
          forward_notifications(stop, address_, listener);
        } catch (const StoreError&) {
          // The heartbeat reports the outage.
          std::this_thread::sleep_for(std::chrono::milliseconds(listen_timeout_ms));
        }
      }
    });
    return true;
  }

 private:
  void run_transaction(const std::function<void()>& work) override {
    connection_.transaction(begin_sql, work);
  }

  StoreInfo info_;
  const std::string address_;
  PostgresConnection connection_;
  Rows identity_;
  std::jthread listener_thread_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const Location& location) {
  return std::make_unique<PostgresDatabase>(location);
}

}  // namespace ply::server
