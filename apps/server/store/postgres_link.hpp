#pragma once

#include <libpq-fe.h>

#include <map>
#include <memory>
#include <string>

#include "apps/server/store/database.hpp"

namespace ply::server {

/// One connection to PostgreSQL, which is made again by the first call after it has broken.
class PostgresLink {
 public:
  explicit PostgresLink(std::string address) : address_(std::move(address)) {}

  /// `sql` must be a literal: it is prepared once, and known by its address.
  Rows run(const char* sql, Parameters parameters);
  void run_script(const char* script);

  /// The payloads of the notifications that come within a time.
  std::vector<std::string> notifications(int patience_ms);

 private:
  using Answer = std::unique_ptr<PGresult, decltype(&PQclear)>;

  PGconn* connection();
  Answer checked(PGresult* result);
  [[noreturn]] void throw_last_error();

  std::string address_;
  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  std::map<const char*, std::string> statement_names_;
};

}  // namespace ply::server
