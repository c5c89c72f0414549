#include "apps/server/store/schema.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/table/table_event.hpp"
#include "engine/core/json_codec.hpp"

namespace ply::server {
namespace {

/// For each of `sql_table_names`, the columns that it has had since version 1 of the schema.
constexpr std::array<std::string_view, sql_table_names.size()> original_columns{
    "key id creator is_open due pool listing made_at", "key seq page", "node seen",
    "moment beat_at", "version"};

constexpr const char* version_sql = "SELECT coalesce(max(version), 0) FROM migrations";

/// A commit stores its time as `at`, and a table's config stores it as `made_at`.
struct CommitTime {
  Moment at = 0;
  Moment made_at = 0;

  static constexpr std::string_view defaulted_members = "at made_at";
};
BOOST_DESCRIBE_STRUCT(CommitTime, (), (at, made_at))

/// Returns 0 for a damaged commit.
Moment time_of_commit(std::string_view text) {
  boost::json::error_code ignored;
  const auto time = from_json<CommitTime>(boost::json::parse(text, ignored));
  return time ? std::max(time->at, time->made_at) : 0;
}

}  // namespace

DatabaseContents contents_by_columns(SqlConnection& sql) {
  const Rows columns = sql.columns();
  if (columns.empty()) return DatabaseContents::nothing;
  std::size_t found = 0;
  for (std::size_t index = 0; index < sql_table_names.size(); ++index) {
    const auto exists = [&](std::string_view column) {
      return std::ranges::count(columns,
                                Row{std::string(sql_table_names[index]), std::string(column)}) > 0;
    };
    found += std::ranges::all_of(split(original_columns[index], " "), exists) ? 1 : 0;
  }
  if (found == sql_table_names.size()) return DatabaseContents::ours;
  // A single SQL table proves nothing: many programs have a table `migrations` with a `version`.
  return found > 1 ? DatabaseContents::incomplete : DatabaseContents::foreign;
}

void expect_known_version(std::int64_t version) {
  if (version <= newest_schema()) return;
  throw StoreError::unsuitable("it is from a newer version of Plyboard (schema " +
                               std::to_string(version) + "; this version knows up to " +
                               std::to_string(newest_schema()) + ")");
}

std::int64_t checked_version(SqlConnection& sql, DatabaseContents contents) {
  if (contents == DatabaseContents::nothing) throw StoreError::unsuitable("it is empty");
  if (contents == DatabaseContents::foreign) {
    throw StoreError::unsuitable("it is another program’s database, not Plyboard’s");
  }
  const auto is_in_migrations = [](const Row& column) { return column[0] == "migrations"; };
  // A newer schema may lack one of our SQL tables.
  const std::int64_t version =
      std::ranges::any_of(sql.columns(), is_in_migrations) ? to_number(sql.run(version_sql)) : 0;
  expect_known_version(version);
  if (contents == DatabaseContents::incomplete)
    throw StoreError::damaged("an SQL table is missing");
  if (version < 1) throw StoreError::damaged("its SQL table “migrations” is empty");
  if (to_number(sql.run("SELECT count(*) FROM clock")) != 1) {
    throw StoreError::damaged("its SQL table “clock” must have exactly one row");
  }
  return version;
}

void erase_address_digests(SqlConnection& sql) {
  sql.run_script(R"(
      UPDATE pages SET page = replace(page, creator, 'table-' || matches.key) FROM matches
      WHERE pages.key = matches.key AND seq = 0 AND creator <> '';
      UPDATE matches SET creator = 'table-' || key WHERE creator <> '')");
}

void migrate(SqlConnection& sql, std::span<const char* const> scripts) {
  sql.run_script("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
  for (std::int64_t version = to_number(sql.run(version_sql)); version < std::ssize(scripts);) {
    sql.run_script(scripts[version]);
    if (version == 1) erase_address_digests(sql);
    sql.run("INSERT INTO migrations VALUES ($1)", {++version});
  }
}

void mark_tables_as_restored(SqlConnection& sql) {
  const Moment now = to_number(sql.run("SELECT moment FROM clock"));
  const std::string restore_id = new_token().substr(0, 12);
  for (const Row& last : sql.run(R"(
      SELECT matches.key, seq, page FROM matches JOIN pages ON pages.key = matches.key
        AND seq = (SELECT max(seq) FROM pages AS own WHERE own.key = matches.key)
      WHERE is_open = 1)")) {
    const TableRestored restored{.text = to_hex(secret_dice_key().seed), .id = restore_id};
    // The clock shows the last heartbeat, which may be earlier than the table's last commit.
    const Commit commit{.at = std::max(now, time_of_commit(last[2])), .events = {restored}};
    sql.run("INSERT INTO pages (key, seq, page, written_at) VALUES ($1, $2, $3, now_ms())",
            {to_number(last[0]), to_number(last[1]) + 1, commit_text(commit)});
  }
  sql.run("DELETE FROM nodes");
  sql.run("UPDATE clock SET beat_at = 0");
}

}  // namespace ply::server
