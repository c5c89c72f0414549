#include "apps/server/backup/by_database.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/in_use.hpp"
#include "apps/server/store/postgres_setup.hpp"
#include "apps/server/store/sqlite_copy.hpp"

namespace ply::server {
namespace {

/// A database of any schema that this program knows, opened only to be read.
struct CopySource {
  std::unique_ptr<Sql> link{};
  bool has_wall_times = false;  ///< The first schema has no `ended_at` and no `written_at`.
  bool has_lost_writes = false;
  std::vector<std::string> warnings{};
};

CopySource open_sqlite_source(const Location& location) {
  auto link = SqliteLink::open_to_read(location.address);
  CopySource source{.has_wall_times = checked_version(*link) > 1};
  link->check_integrity(/*is_quick=*/false);
  if (has_lost_log(*link)) source.warnings.emplace_back(lost_log_warning);
  source.has_lost_writes = has_backup_mark(*link) || (has_lost_log(*link) && source.has_wall_times);
  if (link->has_log()) expect_no_heartbeat(*link);
  source.link = std::move(link);
  return source;
}

CopySource open_postgres_source(const Location& location) {
  auto link = std::make_unique<PostgresLink>(location.address, PostgresLink::Mode::read_only);
  CopySource source{.has_wall_times = checked_version(*link, contents_by_columns(*link)) > 1};
  source.has_lost_writes = is_loaded_from_backup(*link);
  expect_no_heartbeat(*link);
  source.link = std::move(link);
  return source;
}

/// `table` is a row of `matches`. Returns false for one that has no log.
bool copy_table(const CopySource& source, const Row& table, Sql& target) {
  const Rows pages = source.link->run(
      source.has_wall_times
          ? "SELECT seq, page, coalesce(written_at, 0) FROM pages WHERE key = $1 ORDER BY seq"
          : "SELECT seq, page, 0 FROM pages WHERE key = $1 ORDER BY seq",
      {number_in(table[0])});
  if (pages.empty()) return false;
  // A wall time that the source lacks is taken to be now.
  const Key key =
      number_in(target.run(R"(
      INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
      VALUES ($1, $2, $3, $4, nullif($5, ''), nullif($6, ''), $7,
              CASE WHEN $3 = 0 THEN coalesce(nullif(CAST($8 AS BIGINT), 0), now_ms()) END)
      RETURNING key)",
                           {table[1], table[2], number_in(table[3]), number_in(table[4]), table[5],
                            table[6], number_in(table[7]), number_in(table[8])}));
  for (const Row& page : pages) {
    target.run(R"(INSERT INTO pages (key, seq, page, written_at)
                  VALUES ($1, $2, $3, coalesce(nullif(CAST($4 AS BIGINT), 0), now_ms())))",
               {key, number_in(page[0]), page[1], number_in(page[2])});
  }
  return true;
}

Transfer copy_tables(const CopySource& source, Sql& target) {
  Transfer transfer{.warnings = source.warnings};
  target.run("UPDATE clock SET moment = $1, beat_at = 0",
             {number_in(source.link->run("SELECT moment FROM clock"))});
  const Rows tables = source.link->run(
      source.has_wall_times
          ? R"(SELECT key, id, creator, is_open, due, pool, listing, made_at, coalesce(ended_at, 0)
               FROM matches ORDER BY key)"
          : "SELECT key, id, creator, is_open, due, pool, listing, made_at, 0 FROM matches ORDER "
            "BY key");
  for (const Row& table : tables) {
    if (copy_table(source, table, target)) {
      ++transfer.tables;
    } else {
      transfer.warnings.push_back("the table …" + std::string(logged_id(table[1])) +
                                  " is damaged: it has no log, so there was nothing to copy");
    }
  }
  if (!source.has_wall_times) erase_address_digests(target);
  if (source.has_lost_writes) mark_tables_as_restored(target);
  return transfer;
}

void expect_no_tables(Sql& target) {
  if (!target.run("SELECT 1 FROM matches LIMIT 1").empty()) {
    throw StoreError::unsuitable("it holds tables already");
  }
}

/// Looks before opening, because that would migrate a database which is then refused.
void expect_free(const Location& location) {
  std::unique_ptr<Sql> link;
  if (location.kind == Location::Kind::postgres) {
    link = std::make_unique<PostgresLink>(location.address, PostgresLink::Mode::read_only);
  } else if (size_or_zero(location.address) > 0) {
    link = SqliteLink::open_to_read(location.address);
  }
  if (!link || contents_by_columns(*link) != Contents::ours) return;
  expect_no_tables(*link);
  expect_no_heartbeat(*link);
}

}  // namespace

Transfer copy_database(const std::string& from, const std::string& to) {
  const Location origin = lasting_location(from);
  const Location destination = lasting_location(to);
  const CopySource source = with_name_in_errors(origin.name, [&] {
    return origin.kind == Location::Kind::postgres ? open_postgres_source(origin)
                                                   : open_sqlite_source(origin);
  });
  const auto target = with_name_in_errors(destination.name, [&] {
    expect_free(destination);
    return open_database(destination);
  });
  Transfer transfer;
  with_name_in_errors("from " + origin.name + " to " + destination.name, [&] {
    target->link().exclusively([&] {
      expect_no_tables(target->link());
      transfer = copy_tables(source, target->link());
    });
  });
  return transfer;
}

}  // namespace ply::server
