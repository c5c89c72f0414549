#include "apps/server/store/sqlite_copy.hpp"

#include <algorithm>

#include "apps/host/dice.hpp"
#include "apps/host/texts.hpp"

namespace ply::server {
namespace {

/// SQLite checks the structure of a file, but not the bytes within a row.
std::string digest_of_rows(SqliteConnection& connection) {
  std::string digest;
  for (const char* sql :
       {"SELECT * FROM matches ORDER BY key", "SELECT * FROM pages ORDER BY key, seq",
        "SELECT * FROM clock", "SELECT * FROM migrations ORDER BY version",
        "SELECT sql FROM sqlite_master WHERE name <> 'backup_mark' ORDER BY name"}) {
    connection.for_each_row(sql, {}, [&](const Row& row) {
      for (const std::string& value : row) digest.append(value).push_back('\0');
      digest = digest_of(digest);
    });
  }
  return digest;
}

std::int64_t count_damaged_tables(SqliteConnection& connection) {
  return to_number(connection.run(R"(
      SELECT count(*) FROM matches WHERE NOT coalesce((
        SELECT count(*) = max(seq) + 1 AND min(json_valid(page))
        FROM pages WHERE pages.key = matches.key), 0))"));
}

void mark_as_backup(SqliteConnection& copy, const std::string& digest) {
  copy.exclusive_transaction([&] {
    copy.run_script(R"(
        PRAGMA user_version = 0;
        DELETE FROM nodes;
        DROP TABLE IF EXISTS backup_mark;
        CREATE TABLE backup_mark (digest TEXT NOT NULL))");
    copy.run("INSERT INTO backup_mark VALUES ($1)", {digest});
  });
}

}  // namespace

std::int64_t checked_version(SqliteConnection& source) {
  const DatabaseContents contents = source.contents();
  if (contents == DatabaseContents::nothing && source.header().is_wal_mode) {
    throw StoreError::unsuitable(
        "it has been used but holds nothing, so it was probably copied without its -wal file");
  }
  return checked_version(source, contents);
}

bool has_backup_mark(SqlConnection& sql) {
  return !sql.run("SELECT 1 FROM sqlite_master WHERE name = 'backup_mark'").empty();
}

bool has_lost_wal(SqliteConnection& source) {
  if (!source.header().is_wal_mode) return false;
  // Version 1 of the schema has no flag. It only shows that its server did not stop cleanly.
  const bool has_flag = std::ranges::count(source.columns(), Row{"clock", "needs_log"}) > 0;
  const Rows in_use =
      source.run(has_flag ? "SELECT 1 FROM clock WHERE needs_log" : "SELECT 1 FROM nodes");
  // The WAL is looked for last, since a server may have started on the file meanwhile.
  return !in_use.empty() && !source.has_wal();
}

CopyReport fill_with_copy(SqliteConnection& source, const std::string& path,
                          bool allows_damaged_tables) {
  source.expect_whole_pages();
  SqliteConnection copy(path, SqliteConnection::Mode::read_write);
  copy.run_script("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY");
  source.copy_to(copy);
  // The copy inherits the source's WAL mode, which its connection notices only at the first read.
  copy.check_integrity(/*is_quick=*/false);
  copy.run_script("PRAGMA journal_mode = MEMORY");
  checked_version(copy);

  const std::string digest = digest_of_rows(copy);
  // A backup on which release 0.1.0 has run still has its mark, but is in WAL mode.
  const bool has_digest = has_backup_mark(copy) && !source.header().is_wal_mode;
  if (has_digest && copy.run("SELECT digest FROM backup_mark") != Rows{{digest}}) {
    throw StoreError::damaged("it has changed since the backup was made");
  }
  CopyReport report{to_number(copy.run("SELECT count(*) FROM matches"))};
  if (const std::int64_t damaged = count_damaged_tables(copy); damaged > 0) {
    const std::string problem = std::to_string(damaged) + " of its " +
                                std::to_string(report.tables) + " tables cannot be read";
    if (!allows_damaged_tables && !has_digest) {
      throw StoreError::damaged(problem + ". To go on with the others, restore a backup of it");
    }
    report.warnings.push_back(problem);
  }
  if (has_lost_wal(source)) report.warnings.emplace_back(lost_wal_warning);
  mark_as_backup(copy, digest);
  return report;
}

CopyReport write_copy(SqliteConnection& source, const std::string& path) {
  FileWriter writer = create_private_file(path, /*may_replace=*/false);
  CopyReport report = fill_with_copy(source, writer.temporary_path(), true);
  expect_written(writer.finish(), path);
  return report;
}

FileWriter create_private_file(const std::string& path, bool may_replace) {
  auto writer = FileWriter::create(path, {.may_replace = may_replace, .is_private = true});
  if (!writer) expect_written(failure(writer), path);
  if (writer->temporary_path().empty()) {
    throw StoreError::unsuitable(path + ": it is not a regular file");
  }
  return std::move(*writer);
}

void expect_written(const Expected<void>& outcome, const std::string& path) {
  if (outcome) return;
  const bool is_system_failure = outcome.error().code == "write_failed";
  throw StoreError(is_system_failure ? StoreError::Kind::failing : StoreError::Kind::unsuitable,
                   path + ": " + Texts().error(outcome.error()));
}

}  // namespace ply::server
