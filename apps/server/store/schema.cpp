#include "apps/server/store/schema.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>

#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/table/table_event.hpp"
#include "engine/core/json.hpp"

namespace ply::server {
namespace {

/// For each of `sql_table_names`, the columns that it has had since the first schema.
constexpr std::array<std::string_view, sql_table_names.size()> first_columns{
    "key id creator is_open due pool listing made_at", "key seq page", "node seen",
    "moment beat_at", "version"};

constexpr const char* version_sql = "SELECT coalesce(max(version), 0) FROM migrations";

/// 0 for a damaged page. A charter has the time under another name.
Moment time_of_page(std::string_view text) {
  boost::json::error_code error;
  const Json json = boost::json::parse(text, error);
  for (const std::string_view key : {"at", "made_at"}) {
    const Field time = Field(json)[key];
    if (time.is_present() && time.json().is_int64()) return time.json().get_int64();
  }
  return 0;
}

}  // namespace

Contents contents_by_columns(Sql& sql) {
  const Rows columns = sql.columns();
  if (columns.empty()) return Contents::nothing;
  std::size_t found = 0;
  for (std::size_t index = 0; index < sql_table_names.size(); ++index) {
    const auto exists = [&](std::string_view column) {
      return std::ranges::count(columns,
                                Row{std::string(sql_table_names[index]), std::string(column)}) > 0;
    };
    found += std::ranges::all_of(split(first_columns[index], " "), exists) ? 1 : 0;
  }
  if (found == sql_table_names.size()) return Contents::ours;
  // One match proves nothing: many programs have a table `migrations` with a `version`.
  return found > 1 ? Contents::incomplete : Contents::foreign;
}

void expect_known_version(std::int64_t version) {
  if (version <= newest_schema()) return;
  throw StoreError::unsuitable("it is from a newer version of Plyboard (schema " +
                               std::to_string(version) + "; this version knows up to " +
                               std::to_string(newest_schema()) + ")");
}

std::int64_t checked_version(Sql& sql, Contents contents) {
  if (contents == Contents::nothing) throw StoreError::unsuitable("it is empty");
  if (contents == Contents::foreign) {
    throw StoreError::unsuitable("it is another program’s database, not Plyboard’s");
  }
  const auto is_of_migrations = [](const Row& column) { return column[0] == "migrations"; };
  // A newer schema may lack a table of this one.
  const std::int64_t version =
      std::ranges::any_of(sql.columns(), is_of_migrations) ? number_in(sql.run(version_sql)) : 0;
  expect_known_version(version);
  if (contents == Contents::incomplete) throw StoreError::damaged("an SQL table is missing");
  if (version < 1) throw StoreError::damaged("its SQL table “migrations” is empty");
  if (number_in(sql.run("SELECT count(*) FROM clock")) != 1) {
    throw StoreError::damaged("its SQL table “clock” must have exactly one row");
  }
  return version;
}

void erase_address_digests(Sql& sql) {
  sql.run_script(R"(
      UPDATE pages SET page = replace(page, creator, 'table-' || matches.key) FROM matches
      WHERE pages.key = matches.key AND seq = 0 AND creator <> '';
      UPDATE matches SET creator = 'table-' || key WHERE creator <> '')");
}

void migrate(Sql& sql, std::span<const char* const> scripts) {
  sql.run_script("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
  for (std::int64_t version = number_in(sql.run(version_sql)); version < std::ssize(scripts);) {
    sql.run_script(scripts[version]);
    if (version == 1) erase_address_digests(sql);
    sql.run("INSERT INTO migrations VALUES ($1)", {++version});
  }
}

void mark_tables_as_restored(Sql& sql) {
  const Moment now = number_in(sql.run("SELECT moment FROM clock"));
  const std::string restore_id = new_token().substr(0, 12);
  for (const Row& last : sql.run(R"(
      SELECT matches.key, seq, page FROM matches JOIN pages ON pages.key = matches.key
        AND seq = (SELECT max(seq) FROM pages AS own WHERE own.key = matches.key)
      WHERE is_open = 1)")) {
    const TableEvent restored{.kind = TableEvent::Kind::restored,
                              .text = to_hex(secret_dice_key().seed),
                              .id = restore_id};
    // The clock is as of the last beat, and a table's time must not go back.
    const Commit page{.at = std::max(now, time_of_page(last[2])), .events = {restored}};
    sql.run("INSERT INTO pages (key, seq, page, written_at) VALUES ($1, $2, $3, now_ms())",
            {number_in(last[0]), number_in(last[1]) + 1, commit_text(page)});
  }
  sql.run("DELETE FROM nodes");
  sql.run("UPDATE clock SET beat_at = 0");
}

}  // namespace ply::server
