#include "apps/server/store/postgres_link.hpp"

#include <poll.h>

#include <array>

#include "engine/core/text.hpp"

namespace ply::server {
namespace {

void ignore_notice(void* /*context*/, const char* /*notice*/) {}

/// libpq's own words for an address that it cannot read would repeat it, password and all.
void check_address(const std::string& address) {
  PQconninfoOption* parts = PQconninfoParse(address.c_str(), nullptr);
  if (parts == nullptr) throw StoreError("its address is malformed");
  PQconninfoFree(parts);
}

}  // namespace

PGconn* PostgresLink::connection() {
  if (connection_ && PQstatus(connection_.get()) == CONNECTION_OK) return connection_.get();
  check_address(address_);
  // The address comes last, so that it can override the others.
  const auto keys = std::to_array<const char*>({"connect_timeout", "tcp_user_timeout",
                                                "keepalives_idle", "fallback_application_name",
                                                "client_encoding", "dbname", nullptr});
  const auto values = std::to_array<const char*>(
      {"5", "10000", "10", "plyboard", "UTF8", address_.c_str(), nullptr});
  statement_names_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
  if (PQstatus(connection_.get()) != CONNECTION_OK) throw_last_error();
  PQsetNoticeProcessor(connection_.get(), ignore_notice, nullptr);
  // A commit must be on disk whatever the server's default. Plans are made for single rows, and
  // must stay so although the tables were empty when they were made.
  checked(PQexec(connection_.get(), R"(
      SELECT set_config('synchronous_commit', 'on', false)
      WHERE current_setting('synchronous_commit') = 'off';
      SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
      SET plan_cache_mode = force_generic_plan)"));
  return connection_.get();
}

void PostgresLink::throw_last_error() {
  const auto lines = split(PQerrorMessage(connection_.get()), "\n");
  throw StoreError(lines.empty() ? "no answer" : std::string(lines.front()));
}

PostgresLink::Answer PostgresLink::checked(PGresult* result) {
  Answer answer(result, PQclear);
  const ExecStatusType status = PQresultStatus(result);
  if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK) throw_last_error();
  return answer;
}

void PostgresLink::run_script(const char* script) {
  checked(PQexec(connection(), script));
}

Rows PostgresLink::run(const char* sql, Parameters parameters) {
  PGconn* link = connection();
  if (!statement_names_.contains(sql)) {
    const std::string name = "s" + std::to_string(statement_names_.size());
    checked(PQprepare(link, name.c_str(), sql, 0, nullptr));
    statement_names_[sql] = name;
  }
  std::vector<std::string> texts;
  std::vector<const char*> values;
  texts.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    const auto* number = std::get_if<std::int64_t>(&parameter);
    texts.push_back(number != nullptr ? std::to_string(*number)
                                      : std::string(std::get<std::string_view>(parameter)));
    values.push_back(texts.back().c_str());
  }
  const Answer answer =
      checked(PQexecPrepared(link, statement_names_[sql].c_str(), static_cast<int>(values.size()),
                             values.data(), nullptr, nullptr, 0));
  Rows rows(PQntuples(answer.get()));
  for (int row = 0; row < PQntuples(answer.get()); ++row) {
    for (int column = 0; column < PQnfields(answer.get()); ++column) {
      rows[row].emplace_back(PQgetvalue(answer.get(), row, column));
    }
  }
  return rows;
}

std::vector<std::string> PostgresLink::notifications(int patience_ms) {
  PGconn* link = connection_.get();
  pollfd input{PQsocket(link), POLLIN, 0};
  poll(&input, 1, patience_ms);
  if (PQconsumeInput(link) == 0) throw_last_error();
  std::vector<std::string> payloads;
  while (PGnotify* notification = PQnotifies(link)) {
    payloads.emplace_back(notification->extra);
    PQfreemem(notification);
  }
  return payloads;
}

}  // namespace ply::server
