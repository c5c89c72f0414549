#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "apps/server/store/store_error.hpp"

// Copies whole databases, which are named as for `open_store`. Each function does all of its work
// or none, and throws a `StoreError` that names the file or the database at fault.

namespace ply::server {

struct TransferReport {
  std::int64_t tables = 0;
  std::string kept{};  ///< After a restore: where the earlier contents are, if there were any.
  std::vector<std::string> warnings{};
};

/// Writes a checked copy of a database, on which servers may be running, to a new, private file.
TransferReport back_up(const std::string& database, const std::string& file);

/// Checks a backup, and puts it in place of the contents of the database. No server may be running.
TransferReport restore(const std::string& file, const std::string& database);

/// Copies every table and the clock into a database that has no tables. No server may be running on
/// either, and the source is only read.
TransferReport copy_database(const std::string& from, const std::string& to);

}  // namespace ply::server
