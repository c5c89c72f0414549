#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "apps/server/store/store_error.hpp"
#include "engine/core/text.hpp"

namespace ply::server {

/// A number, or a text that is not copied and so must outlive the call that it is passed to.
struct Parameter {
  Parameter(std::int64_t value) : number(value) {}
  Parameter(const std::string& value) : text(&value) {}

  std::int64_t number = 0;
  const std::string* text = nullptr;
};
using Parameters = std::initializer_list<Parameter>;

/// Every value is returned as text, and NULL as the empty string.
using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

/// One connection to SQLite or PostgreSQL. Parameters are written `$1`, `$2` and so on, and must
/// first appear in that order. `now_ms()` is the wall clock. Every call may throw `StoreError`.
class SqlConnection {
 public:
  SqlConnection() = default;
  SqlConnection(const SqlConnection&) = delete;
  SqlConnection& operator=(const SqlConnection&) = delete;
  virtual ~SqlConnection() = default;

  /// `sql` must be a literal: it is prepared once, and then looked up by its address.
  virtual Rows run(const char* sql, Parameters parameters = {}) = 0;
  /// The number of rows that the latest `run` inserted, updated or deleted.
  virtual std::int64_t changed_rows() const = 0;

  /// Runs several statements that have no parameters. A failure rolls back any open transaction.
  virtual void run_script(const char* script) = 0;

  /// Runs `work` as one transaction, while no other exclusive transaction runs.
  virtual void exclusive_transaction(const std::function<void()>& work) = 0;

  /// Returns a row for each column of each SQL table: the table's name and the column's name.
  virtual Rows columns() = 0;
};

inline std::int64_t to_number(const std::string& value) {
  const auto number = parse_long(value);
  if (!number) throw StoreError::damaged("a stored number cannot be read");
  return *number;
}

/// The first value of a result that must have one.
inline std::int64_t to_number(const Rows& rows) {
  if (rows.empty()) throw StoreError::damaged("a row is missing");
  return to_number(rows.front().front());
}

}  // namespace ply::server
