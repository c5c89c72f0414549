#include "apps/server/backup/backends.hpp"
#include "apps/server/logging/log.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/in_use.hpp"
#include "apps/server/store/postgres_setup.hpp"
#include "apps/server/store/sqlite_copy.hpp"

namespace ply::server {
namespace {

/// A database of any schema that this program knows, opened only to be read.
struct CopySource {
  std::unique_ptr<SqlConnection> connection{};
  bool has_wall_times = false;  ///< Version 1 of the schema lacks `ended_at` and `written_at`.
  bool has_lost_writes = false;
  std::vector<std::string> warnings{};
};

CopySource open_sqlite_source(const Location& location) {
  auto connection = SqliteConnection::open_to_read(location.address);
  CopySource source{.has_wall_times = checked_version(*connection) > 1};
  connection->check_integrity(/*is_quick=*/false);
  if (has_lost_wal(*connection)) source.warnings.emplace_back(lost_wal_warning);
  source.has_lost_writes =
      has_backup_mark(*connection) || (has_lost_wal(*connection) && source.has_wall_times);
  if (connection->has_wal()) expect_no_heartbeat(*connection);
  source.connection = std::move(connection);
  return source;
}

CopySource open_postgres_source(const Location& location) {
  auto connection =
      std::make_unique<PostgresConnection>(location.address, PostgresConnection::Mode::read_only);
  CopySource source{.has_wall_times =
                        checked_version(*connection, contents_by_columns(*connection)) > 1};
  source.has_lost_writes = is_loaded_from_backup(*connection);
  expect_no_heartbeat(*connection);
  source.connection = std::move(connection);
  return source;
}

/// `table` is a row of `matches`. Returns false if the table has no log.
bool copy_table(const CopySource& source, const Row& table, SqlConnection& target) {
  const Rows commits = source.connection->run(
      source.has_wall_times
          ? "SELECT seq, page, coalesce(written_at, 0) FROM pages WHERE key = $1 ORDER BY seq"
          : "SELECT seq, page, 0 FROM pages WHERE key = $1 ORDER BY seq",
      {to_number(table[0])});
  if (commits.empty()) return false;
  // A wall time that the source lacks is taken to be now.
  const std::int64_t key =
      to_number(target.run(R"(
      INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
      VALUES ($1, $2, $3, $4, nullif($5, ''), nullif($6, ''), $7,
              CASE WHEN $3 = 0 THEN coalesce(nullif(CAST($8 AS BIGINT), 0), now_ms()) END)
      RETURNING key)",
                           {table[1], table[2], to_number(table[3]), to_number(table[4]), table[5],
                            table[6], to_number(table[7]), to_number(table[8])}));
  for (const Row& commit : commits) {
    target.run(R"(INSERT INTO pages (key, seq, page, written_at)
                  VALUES ($1, $2, $3, coalesce(nullif(CAST($4 AS BIGINT), 0), now_ms())))",
               {key, to_number(commit[0]), commit[1], to_number(commit[2])});
  }
  return true;
}

TransferReport copy_tables(const CopySource& source, SqlConnection& target) {
  TransferReport report{.warnings = source.warnings};
  target.run("UPDATE clock SET moment = $1, beat_at = 0",
             {to_number(source.connection->run("SELECT moment FROM clock"))});
  const Rows tables = source.connection->run(
      source.has_wall_times
          ? R"(SELECT key, id, creator, is_open, due, pool, listing, made_at, coalesce(ended_at, 0)
               FROM matches ORDER BY key)"
          : "SELECT key, id, creator, is_open, due, pool, listing, made_at, 0 FROM matches ORDER "
            "BY key");
  for (const Row& table : tables) {
    if (copy_table(source, table, target)) {
      ++report.tables;
    } else {
      report.warnings.push_back("the table …" + std::string(logged_id(table[1])) +
                                " is damaged: it has no log, so there was nothing to copy");
    }
  }
  if (!source.has_wall_times) erase_address_digests(target);
  if (source.has_lost_writes) mark_tables_as_restored(target);
  return report;
}

void expect_no_tables(SqlConnection& target) {
  if (!target.run("SELECT 1 FROM matches LIMIT 1").empty()) {
    throw StoreError::unsuitable("it holds tables already");
  }
}

/// Runs before `open_database`, which would migrate a database that is then refused.
void expect_empty_and_unused(const Location& location) {
  std::unique_ptr<SqlConnection> connection;
  if (location.kind == Location::Kind::postgres) {
    connection =
        std::make_unique<PostgresConnection>(location.address, PostgresConnection::Mode::read_only);
  } else if (size_or_zero(location.address) > 0) {
    connection = SqliteConnection::open_to_read(location.address);
  }
  if (!connection || contents_by_columns(*connection) != DatabaseContents::ours) return;
  expect_no_tables(*connection);
  expect_no_heartbeat(*connection);
}

}  // namespace

TransferReport copy_database(const std::string& from, const std::string& to) {
  const Location origin = parse_persistent_location(from);
  const Location destination = parse_persistent_location(to);
  const CopySource source = with_name_in_errors(origin.name, [&] {
    return origin.kind == Location::Kind::postgres ? open_postgres_source(origin)
                                                   : open_sqlite_source(origin);
  });
  const auto target = with_name_in_errors(destination.name, [&] {
    expect_empty_and_unused(destination);
    return open_database(destination);
  });
  TransferReport report;
  with_name_in_errors("from " + origin.name + " to " + destination.name, [&] {
    target->connection().exclusive_transaction([&] {
      expect_no_tables(target->connection());
      report = copy_tables(source, target->connection());
    });
  });
  return report;
}

}  // namespace ply::server
