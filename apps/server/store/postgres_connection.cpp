#include "apps/server/store/postgres_connection.hpp"

#include <poll.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace ply::server {
namespace {

void ignore_notice(void* /*context*/, const char* /*notice*/) {}

/// `state` is an SQLSTATE, whose first two characters are its class.
StoreError error_for_state(std::string_view state, const std::string& reason) {
  // The classes for bad data, constraints, deadlocks, size limits and errors raised by triggers.
  constexpr auto classes_of_bad_values =
      std::to_array<std::string_view>({"22", "23", "40", "44", "54", "P0"});
  if (std::ranges::count(classes_of_bad_values, state.substr(0, 2)) > 0) {
    return {StoreError::Kind::refused, reason};
  }
  if (state == "XX001" || state == "XX002") return StoreError::damaged(reason);
  if (state == "42501")
    return StoreError::unsuitable(reason + " (the role should own the database)");
  return StoreError(reason);
}

}  // namespace

// libpq's message for a malformed address is not used, because it repeats the password.
std::map<std::string, std::string> parse_postgres_address(const std::string& address) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(address.c_str(), nullptr), PQconninfoFree);
  std::map<std::string, std::string> settings;
  for (const auto* option = options.get(); option != nullptr && option->keyword != nullptr;
       ++option) {
    if (option->val != nullptr) settings[option->keyword] = option->val;
  }
  const auto value_of = [&](const char* keyword) {
    return settings.contains(keyword) ? settings[keyword] : "";
  };
  // A "@" or a "/" in a password would move the rest of it into parts that messages do show.
  const bool is_split_wrongly =
      value_of("host").find('@', 1) != std::string::npos ||
      value_of("port").find_first_not_of("0123456789,") != std::string::npos ||
      (value_of("dbname").contains('@') && !address.contains("%40"));
  if (!options || is_split_wrongly) {
    throw StoreError::unsuitable(
        "the PostgreSQL address is malformed; in a password write @ as %40, / as %2F and % as %25");
  }
  return settings;
}

std::string address_without_password(const std::string& address) {
  auto settings = parse_postgres_address(address);
  std::string name = "postgresql://";
  if (!settings["user"].empty()) name += settings["user"] + '@';
  name += settings["host"];
  if (!settings["port"].empty()) name += ':' + settings["port"];
  return name + '/' + settings["dbname"];
}

PGconn* PostgresConnection::connection() {
  if (connection_ && PQstatus(connection_.get()) == CONNECTION_OK) return connection_.get();
  try {
    connect();
    if (check_connection_) check_connection_();
  } catch (const StoreError&) {
    connection_.reset();
    throw;
  }
  return connection_.get();
}

void PostgresConnection::connect() {
  // The address comes last, so that it can override the others.
  const auto keys = std::to_array<const char*>({"connect_timeout", "tcp_user_timeout",
                                                "keepalives_idle", "fallback_application_name",
                                                "target_session_attrs", "dbname", nullptr});
  const auto values = std::to_array<const char*>({"5", "10000", "10", "plyboard",
                                                  mode_ == Mode::read_write ? "read-write" : "any",
                                                  address_.c_str(), nullptr});
  statement_names_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
  if (PQstatus(connection_.get()) != CONNECTION_OK) {
    throw StoreError(StoreError::Kind::unavailable, last_error());
  }
  PQsetNoticeProcessor(connection_.get(), ignore_notice, nullptr);
  // These override PostgreSQL's defaults. A commit must be on disk, and each statement must see all
  // earlier commits. The lock of a node whose machine has died must be freed within a minute. Query
  // plans must use indexes, even if the SQL tables were empty when the plans were made.
  checked(PQexec(connection_.get(), R"(
      SET client_encoding = 'UTF8'; SET default_transaction_isolation = 'read committed';
      SELECT set_config('synchronous_commit', 'on', false)
      WHERE current_setting('synchronous_commit') = 'off';
      SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4;
      SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
      SET plan_cache_mode = force_generic_plan)"));
  if (mode_ == Mode::read_only) {
    checked(PQexec(connection_.get(), "SET default_transaction_read_only = on"));
  }
}

std::string PostgresConnection::last_error() const {
  const auto lines = split(PQerrorMessage(connection_.get()), "\n");
  return lines.empty() ? "no answer" : std::string(lines.front());
}

PostgresConnection::ResultHandle PostgresConnection::checked(PGresult* result) {
  ResultHandle answer(result, PQclear);
  const ExecStatusType status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return answer;

  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  const char* reason = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  if (state == nullptr || reason == nullptr) throw StoreError(last_error());
  // This host has become read-only, and another host in the address may accept writes by now.
  if (std::string_view(state) == "25006") connection_.reset();
  throw error_for_state(state, reason);
}

void PostgresConnection::roll_back() {
  const PGTransactionStatusType status = PQtransactionStatus(connection_.get());
  if (status == PQTRANS_INTRANS || status == PQTRANS_INERROR) {
    PQclear(PQexec(connection_.get(), "ROLLBACK"));
  }
}

void PostgresConnection::run_script(const char* script) {
  try {
    checked(PQexec(connection(), script));
  } catch (const StoreError&) {
    roll_back();
    throw;
  }
}

void PostgresConnection::exclusive_transaction(const std::function<void()>& work) {
  transaction("BEGIN; SELECT pg_advisory_xact_lock(hashtext('plyboard'))", work);
}

void PostgresConnection::transaction(const char* begin_script, const std::function<void()>& work) {
  run_script(begin_script);
  try {
    work();
  } catch (...) {
    roll_back();
    throw;
  }
  run_script("COMMIT");
}

std::string PostgresConnection::schema() {
  return run(R"(SELECT coalesce(
      (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('matches')),
      quote_ident(current_schema())))")
      .at(0)
      .at(0);
}

Rows PostgresConnection::columns() {
  const std::string own_schema = schema();
  if (own_schema.empty()) throw StoreError::unsuitable("no schema of its search_path exists");
  return run(R"(
      SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
      WHERE relnamespace = $1::text::regnamespace AND relkind IN ('r', 'p') AND attnum > 0
        AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_class'::regclass
                          AND objid = pg_class.oid AND deptype = 'e'))",
             {own_schema});
}

// SQL_ASCII converts nothing, so it keeps UTF-8 as it is.
void PostgresConnection::expect_unicode() {
  const std::string encoding = run("SHOW server_encoding").at(0).at(0);
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw StoreError::unsuitable("its encoding is " + encoding +
                               ", which cannot hold every name and line of chat: create one with "
                               "ENCODING 'UTF8', to which copy-db can move any tables");
}

bool PostgresConnection::try_to_lock_as_server() {
  return run("SELECT pg_try_advisory_lock_shared(hashtext('plyboard'), hashtext($1))",
             {schema()}) == Rows{{"t"}};
}

bool PostgresConnection::try_to_lock_for_restore() {
  return run("SELECT pg_try_advisory_lock(hashtext('plyboard'), hashtext($1))", {schema()}) ==
         Rows{{"t"}};
}

Rows PostgresConnection::run(const char* sql, Parameters parameters) {
  PGconn* raw = connection();
  if (!statement_names_.contains(sql)) {
    const std::string name = "s" + std::to_string(statement_names_.size());
    checked(PQprepare(raw, name.c_str(), sql, 0, nullptr));
    statement_names_[sql] = name;
  }
  std::vector<std::string> numbers;
  std::vector<const char*> values;
  numbers.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    const std::string& text = parameter.text != nullptr
                                  ? *parameter.text
                                  : numbers.emplace_back(std::to_string(parameter.number));
    values.push_back(text.c_str());
  }
  const ResultHandle answer =
      checked(PQexecPrepared(raw, statement_names_[sql].c_str(), static_cast<int>(values.size()),
                             values.data(), nullptr, nullptr, 0));
  changed_rows_ = parse_long(PQcmdTuples(answer.get())).value_or(0);
  Rows rows(PQntuples(answer.get()));
  for (int row = 0; row < PQntuples(answer.get()); ++row) {
    for (int column = 0; column < PQnfields(answer.get()); ++column) {
      rows[row].emplace_back(PQgetvalue(answer.get(), row, column));
    }
  }
  return rows;
}

std::vector<std::string> PostgresConnection::notifications(int timeout_ms) {
  PGconn* raw = connection_.get();
  pollfd input{PQsocket(raw), POLLIN, 0};
  poll(&input, 1, timeout_ms);
  if (PQconsumeInput(raw) == 0) throw StoreError(last_error());
  std::vector<std::string> payloads;
  while (PGnotify* notification = PQnotifies(raw)) {
    payloads.emplace_back(notification->extra);
    PQfreemem(notification);
  }
  return payloads;
}

}  // namespace ply::server
