#include "apps/server/backup/dump_checker.hpp"

#include <algorithm>

#include "apps/server/store/schema.hpp"

namespace ply::server {

bool DumpChecker::read_line(std::string_view line) {
  if (!current_table_.empty()) {
    read_row(line);
    return true;
  }
  if (line.starts_with('\\') && !line.starts_with("\\restrict ") &&
      !line.starts_with("\\unrestrict ")) {
    throw StoreError::unsuitable("it holds commands for psql, as a dump of several databases does");
  }
  if (line.starts_with("INSERT INTO ")) {
    throw StoreError::unsuitable("its rows are INSERT statements, which restore does not read");
  }
  // With --clean, pg_dump first drops what it will create. A restore has done that already.
  has_seen_create_ |= line.starts_with("CREATE ");
  if (!has_seen_create_ && (line.starts_with("DROP ") || line.starts_with("ALTER "))) return false;

  constexpr std::string_view copy = "COPY ";
  if (line.starts_with(copy) && line.ends_with(" FROM stdin;")) {
    start_rows(line.substr(copy.size(), line.find(" (") - copy.size()));
  }
  // pg_dump writes indexes after all rows, sorted by name, so this one shows that the dump is
  // whole.
  has_seen_last_index_ |=
      line.starts_with("CREATE UNIQUE INDEX matches_pool ") && line.ends_with(';');

  const auto starts_line = [&](std::string_view start) { return line.starts_with(start); };
  const bool is_about_privileges =
      std::ranges::any_of(
          std::array{"GRANT ", "REVOKE ", "ALTER DEFAULT PRIVILEGES ", "CREATE SCHEMA "},
          starts_line) ||
      (line.starts_with("ALTER ") && line.contains(" OWNER TO "));
  return !is_about_privileges || !line.ends_with(';');
}

void DumpChecker::start_rows(std::string_view qualified_name) {
  const std::size_t dot = qualified_name.rfind('.');
  const std::string_view schema =
      dot == std::string_view::npos ? "" : qualified_name.substr(0, dot);
  const std::string_view name = qualified_name.substr(dot + 1);
  const bool is_ours =
      std::ranges::count(sql_table_names, name) > 0 && (seen_tables_.empty() || schema == schema_);
  if (is_ours) {
    schema_ = schema;
    seen_tables_.emplace(name);
  } else {
    other_table_ = qualified_name;
  }
  current_table_ = is_ours ? name : "another";
}

void DumpChecker::read_row(std::string_view row) {
  if (row == "\\.") {
    current_table_.clear();
  } else if (current_table_ == "matches") {
    ++tables_;
  } else if (current_table_ == "clock") {
    ++clock_rows_;
  } else if (current_table_ == "migrations") {
    version_ = std::max(version_, parse_long(row).value_or(0));
  }
}

void DumpChecker::finish() const {
  if (!seen_tables_.contains("clock") && !has_seen_last_index_) {
    throw StoreError::unsuitable("it is not a backup of a Plyboard database, or it is cut off");
  }
  if (seen_tables_.empty()) throw StoreError::unsuitable("it holds only a schema, and no rows");
  if (!has_seen_create_) throw StoreError::unsuitable("it holds only rows, and no schema");
  if (has_seen_last_index_) expect_known_version(version_);
  if (!other_table_.empty()) {
    throw StoreError::unsuitable("it holds another program’s table, " + other_table_);
  }
  if (!has_seen_last_index_ || !current_table_.empty()) throw StoreError::damaged("it is cut off");
  if (seen_tables_.size() < sql_table_names.size() || clock_rows_ != 1 || version_ < 1) {
    throw StoreError::damaged("an SQL table is missing or empty");
  }
}

}  // namespace ply::server
