#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace ply::server {

/// Reads the SQL script that pg_dump or pg_restore writes, line by line. It throws `StoreError`
/// unless the script is a complete copy of our SQL tables and holds nothing else.
class DumpChecker {
 public:
  /// Returns false for a line that a restore must skip: one that sets owners or privileges,
  /// creates the schema, or clears the database.
  bool read_line(std::string_view line);
  /// Call this after the last line.
  void finish() const;

  /// The name of the dump's schema, quoted as SQL needs it.
  const std::string& schema() const { return schema_; }
  std::int64_t tables() const { return tables_; }

 private:
  void start_rows(std::string_view qualified_name);
  void read_row(std::string_view row);

  std::string schema_;
  std::string current_table_;  ///< The SQL table whose rows are being read, if any.
  std::set<std::string, std::less<>> seen_tables_;
  std::string other_table_;
  std::int64_t tables_ = 0;
  std::int64_t clock_rows_ = 0;
  std::int64_t version_ = 0;
  bool has_seen_create_ = false;
  bool has_seen_last_index_ = false;
};

}  // namespace ply::server
