#include "apps/server/store/table_repository.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <cmath>
#include <set>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "engine/core/json_codec.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// The limit keeps a removal short enough not to delay moves.
constexpr int max_removals_at_once = 100;

std::vector<std::string> first_column(Rows rows) {
  std::vector<std::string> values;
  values.reserve(rows.size());
  for (Row& row : rows) values.push_back(std::move(row.front()));
  return values;
}

std::optional<std::string> first_value(Rows rows) {
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front().front());
}

/// Reads a list of ids that is written as "KEY NUMBER KEY NUMBER …".
void parse_commit_ids(std::string_view pairs, std::vector<CommitId>& ids) {
  const auto words = split(pairs, " ");
  for (std::size_t at = 0; at + 1 < words.size(); at += 2) {
    ids.push_back({parse_long(words[at]).value_or(0), parse_int(words[at + 1]).value_or(0)});
  }
}

// On SQLite a statement is only a function call, so a batch is written row by row.
namespace sqlite {

constexpr const char* trial_write_sql = R"(
  BEGIN IMMEDIATE;
  INSERT INTO matches (key, id, creator, is_open, due, made_at) VALUES (-1, '', '', 0, 0, 0);
  INSERT INTO pages (key, seq, page) VALUES (-1, 0, '');
  ROLLBACK)";

std::optional<TableKey> create(Database& database, const StoredTable& table) {
  const TableSummary& summary = table.summary;
  const Rows made = database.run(
      R"(INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
         VALUES ($1, $2, $3, $4, nullif($5, ''), nullif($6, ''), now_ms(),
                 CASE WHEN $3 = 0 THEN now_ms() END)
         ON CONFLICT DO NOTHING RETURNING key)",
      {table.id, table.creator, summary.is_open, summary.due, summary.pool, summary.listing});
  if (made.empty()) return std::nullopt;
  const TableKey key = to_number(made);
  database.run("INSERT INTO pages (key, seq, page, written_at) VALUES ($1, 0, $2, now_ms())",
               {key, table.commits.front()});
  return key;
}

bool append(Database& database, const StoredCommit& commit) {
  database.run(R"(
      INSERT INTO pages (key, seq, page, written_at) SELECT $1, $2, $3, now_ms()
      WHERE EXISTS (SELECT 1 FROM matches WHERE key = $1)
        AND ($2 = 1 OR EXISTS (SELECT 1 FROM pages WHERE key = $1 AND seq = $2 - 1))
      ON CONFLICT DO NOTHING)",
               {commit.id.key, commit.id.number, commit.text});
  if (database.connection().changed_rows() == 0) return false;
  if (const auto& summary = commit.summary) {
    database.run(R"(
        UPDATE matches SET is_open = $1, due = $2, pool = nullif($3, ''), listing = nullif($4, ''),
          ended_at = CASE WHEN $1 = 0 THEN coalesce(ended_at, now_ms()) END
        WHERE key = $5)",
                 {summary->is_open, summary->due, summary->pool, summary->listing, commit.id.key});
  }
  return true;
}

Rows commits_after(Database& database, std::span<const CommitId> known) {
  Rows rows;
  for (const auto& [key, number] : known) {
    Rows later = database.run(
        "SELECT key, seq, page FROM pages WHERE key = $1 AND seq > $2 ORDER BY seq", {key, number});
    std::ranges::move(later, std::back_inserter(rows));
  }
  return rows;
}

}  // namespace sqlite

// On PostgreSQL a batch is one statement that takes its rows as JSON, so that it costs one round
// trip and one commit. Rows are written in sorted order, so that two batches cannot deadlock.
namespace postgres {

/// A row of the JSON. Each statement reads the members that it needs.
struct BatchRow {
  std::optional<TableKey> key{};
  std::optional<int> seq{};
  std::optional<std::string_view> page{};
  std::optional<std::string_view> id{};
  std::optional<std::string_view> creator{};
  std::optional<int> is_open{};
  std::optional<Moment> due{};
  std::string_view pool{};
  std::string_view listing{};

  static constexpr std::string_view optional_members =
      "key seq page id creator is_open due pool listing";

  void set_summary(const TableSummary& summary) {
    is_open = summary.is_open ? 1 : 0;
    due = summary.due;
    pool = summary.pool;
    listing = summary.listing;
  }
};
BOOST_DESCRIBE_STRUCT(BatchRow, (), (key, seq, page, id, creator, is_open, due, pool, listing))

template <class Items>
std::string json_text(const Items& items) {
  return boost::json::serialize(to_json(items));
}

constexpr const char* create_sql = R"(
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (
         id TEXT COLLATE "C", creator TEXT, is_open INTEGER, due BIGINT, pool TEXT, listing TEXT,
         page TEXT)),
       made AS (INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
         SELECT id, creator, is_open, due, nullif(pool, ''), nullif(listing, ''), now_ms(),
           CASE WHEN is_open = 0 THEN now_ms() END
         FROM given ORDER BY pool, id ON CONFLICT DO NOTHING RETURNING key, id),
       configs AS (INSERT INTO pages (key, seq, page, written_at)
         SELECT DISTINCT ON (key) key, 0, page, now_ms() FROM made JOIN given USING (id))
  SELECT id, key FROM made)";

// A notification holds the sender's name and then the ids of its commits. It may have at most 8,000
// bytes, so a large batch sends several.
constexpr const char* append_sql = R"(
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (
         key BIGINT, seq INTEGER, page TEXT, is_open INTEGER, due BIGINT, pool TEXT, listing TEXT)),
       added AS (INSERT INTO pages (key, seq, page, written_at)
         SELECT key, seq, page, now_ms() FROM given
         WHERE CASE WHEN seq = 1 THEN (SELECT true FROM matches WHERE matches.key = given.key)
           ELSE (SELECT true FROM pages AS earlier
                 WHERE earlier.key = given.key AND earlier.seq = given.seq - 1) END
         ORDER BY key ON CONFLICT DO NOTHING RETURNING key, seq),
       changed AS (UPDATE matches SET is_open = given.is_open, due = given.due,
           pool = nullif(given.pool, ''), listing = nullif(given.listing, ''),
           ended_at = CASE WHEN given.is_open = 0 THEN coalesce(ended_at, now_ms()) END
         FROM given WHERE matches.key = given.key AND given.due IS NOT NULL
           AND given.key = ANY (ARRAY (SELECT key FROM added))),
       notices AS (SELECT string_agg(key || ' ' || seq, ' ') AS pairs
         FROM (SELECT key, seq, row_number() OVER () / 200 AS part FROM added) AS parts GROUP BY part)
  SELECT pairs, pg_notify('plyboard', $2 || ' ' || pairs) FROM notices)";

constexpr const char* commits_after_sql = R"(
  SELECT pages.key, pages.seq, pages.page
  FROM json_to_recordset($1) AS known (key BIGINT, seq INTEGER)
    JOIN pages ON pages.key = known.key AND pages.seq > known.seq
  ORDER BY 1, 2)";

constexpr const char* remove_sql = R"(
  WITH given AS (SELECT ARRAY (SELECT value::BIGINT FROM json_array_elements_text($1)) AS keys),
       gone AS (DELETE FROM matches USING given WHERE key = ANY (keys))
  DELETE FROM pages USING given WHERE key = ANY (keys))";

// The script is sent as one message, so a node that freezes holds no lock. Each connection writes
// under a key of its own, so nodes do not wait for each other.
constexpr const char* trial_write_sql = R"(
  BEGIN;
  INSERT INTO matches (key, id, creator, is_open, due, made_at) OVERRIDING SYSTEM VALUE
    VALUES (-pg_backend_pid(), pg_backend_pid()::text, '', 0, 0, 0);
  INSERT INTO pages (key, seq, page) VALUES (-pg_backend_pid(), 0, '');
  SELECT page FROM pages ORDER BY key DESC, seq DESC LIMIT 1;
  ROLLBACK)";

std::vector<std::optional<TableKey>> create(Database& database,
                                            std::span<const StoredTable> tables) {
  std::vector<BatchRow> given;
  given.reserve(tables.size());
  for (const StoredTable& table : tables) {
    given.push_back({.page = table.commits.front(), .id = table.id, .creator = table.creator});
    given.back().set_summary(table.summary);
  }
  const Rows rows = database.run(create_sql, {json_text(given)});
  std::vector<std::optional<TableKey>> keys(tables.size());
  for (const Row& made : rows) {
    keys[std::ranges::find(tables, made[0], &StoredTable::id) - tables.begin()] =
        to_number(made[1]);
  }
  return keys;
}

std::vector<bool> append(Database& database, std::span<const StoredCommit> commits,
                         const std::string& sender) {
  std::vector<BatchRow> given;
  given.reserve(commits.size());
  for (const StoredCommit& commit : commits) {
    given.push_back({.key = commit.id.key, .seq = commit.id.number, .page = commit.text});
    if (commit.summary) given.back().set_summary(*commit.summary);
  }
  const Rows rows = database.run(append_sql, {json_text(given), sender});
  std::vector<CommitId> written;
  for (const Row& part : rows) parse_commit_ids(part[0], written);
  std::set<TableKey> keys;
  for (const CommitId& id : written) keys.insert(id.key);
  std::vector<bool> added;
  for (const StoredCommit& commit : commits) added.push_back(keys.contains(commit.id.key));
  return added;
}

Rows commits_after(Database& database, std::span<const CommitId> known) {
  std::vector<BatchRow> given;
  given.reserve(known.size());
  for (const auto& [key, number] : known) given.push_back({.key = key, .seq = number});
  return database.run(commits_after_sql, {json_text(given)});
}

}  // namespace postgres
}  // namespace

TableRepository::TableRepository(Database& database)
    : database_(database), sender_(std::to_string(fresh_seed())) {}

std::vector<std::optional<TableKey>> TableRepository::create(std::span<const StoredTable> tables) {
  if (is_postgres()) return postgres::create(database_, tables);
  std::vector<std::optional<TableKey>> keys;
  database_.transaction([&] {
    for (const StoredTable& table : tables) keys.push_back(sqlite::create(database_, table));
  });
  return keys;
}

std::vector<bool> TableRepository::append(std::span<const StoredCommit> commits) {
  if (is_postgres()) return postgres::append(database_, commits, sender_);
  std::vector<bool> added;
  database_.transaction([&] {
    for (const StoredCommit& commit : commits) added.push_back(sqlite::append(database_, commit));
  });
  return added;
}

void TableRepository::remove_all(std::span<const TableKey> keys) {
  if (is_postgres()) {
    database_.run(postgres::remove_sql, {postgres::json_text(keys)});
  } else {
    database_.transaction([&] {
      for (const TableKey key : keys) {
        database_.run("DELETE FROM pages WHERE key = $1", {key});
        database_.run("DELETE FROM matches WHERE key = $1", {key});
      }
    });
  }
  database_.erase_deleted_rows_soon();
}

/// The wall time, minus any forward jumps that the system's clock has made since the first call.
std::int64_t TableRepository::wall_time_without_jumps() {
  const std::int64_t wall_ms = to_number(database_.run("SELECT now_ms()"));
  const std::int64_t steady_ms = std::llround(steady_milliseconds());
  if (!wall_minus_steady_ms_) wall_minus_steady_ms_ = wall_ms - steady_ms;
  return std::min(wall_ms, steady_ms + *wall_minus_steady_ms_);
}

std::vector<std::string> TableRepository::remove_older_than(const Retention& retention) {
  // `now_ms()` is in a subquery so that it is evaluated once, and the index can be used.
  Rows old =
      database_.run("SELECT key, id FROM matches WHERE ended_at < (SELECT now_ms()) - $1 LIMIT $2",
                    {retention.finished_ms, max_removals_at_once});
  if (retention.unfinished_ms) {
    // A machine with no clock battery sets its clock after it starts. That must not delete games.
    const std::int64_t cutoff = wall_time_without_jumps() - *retention.unfinished_ms;
    const Rows abandoned = database_.run(R"(
        SELECT key, id FROM matches WHERE is_open = 1 AND made_at < $1
          AND (SELECT written_at FROM pages WHERE pages.key = matches.key ORDER BY seq DESC LIMIT 1)
            < $1
        LIMIT $2)",
                                         {cutoff, max_removals_at_once});
    old.insert(old.end(), abandoned.begin(), abandoned.end());
  }
  std::vector<TableKey> keys;
  std::vector<std::string> ids;
  for (Row& row : old) {
    keys.push_back(to_number(row[0]));
    ids.push_back(std::move(row[1]));
  }
  if (!keys.empty()) remove_all(keys);
  return ids;
}

std::optional<StoredTable> TableRepository::load(const std::string& id) {
  const Rows found = database_.run(
      "SELECT key, creator, is_open, due, pool, listing FROM matches WHERE id = $1", {id});
  if (found.empty()) return std::nullopt;
  const Row& row = found.front();
  StoredTable table{to_number(row[0]), id, row[1],
                    TableSummary{row[2] == "1", to_number(row[3]), row[4], row[5]}};
  Rows commits =
      database_.run("SELECT seq, page FROM pages WHERE key = $1 ORDER BY seq", {table.key});
  // Another node may have removed the table between the two statements.
  if (commits.empty() &&
      database_.run("SELECT 1 FROM matches WHERE key = $1", {table.key}).empty()) {
    return std::nullopt;
  }
  std::int64_t next = 0;
  for (Row& commit : commits) {
    const std::int64_t number = to_number(commit[0]);
    if (number != next) table.commits.emplace_back();
    table.commits.push_back(std::move(commit[1]));
    next = number + 1;
  }
  if (commits.empty()) table.commits.emplace_back();
  return table;
}

// A restore uses commit numbers again, so a version also has the time at which it was written.
std::map<std::string, std::string> TableRepository::versions(const std::vector<std::string>& ids) {
  static const std::string select = R"(
      SELECT id, (SELECT seq || '-' || coalesce(written_at, 0) FROM pages
                  WHERE pages.key = matches.key ORDER BY seq DESC LIMIT 1)
      FROM matches WHERE id )";
  static const std::string sqlite_sql = select + "IN (SELECT value FROM json_each($1))";
  static const std::string postgres_sql =
      select + "= ANY (ARRAY (SELECT json_array_elements_text($1)))";
  const std::string& sql = is_postgres() ? postgres_sql : sqlite_sql;
  std::map<std::string, std::string> found;
  for (Row& row : database_.run(sql.c_str(), {boost::json::serialize(to_json(ids))})) {
    found.emplace(std::move(row[0]), std::move(row[1]));
  }
  return found;
}

std::vector<StoredCommit> TableRepository::commits_after(std::span<const CommitId> known) {
  Rows rows = is_postgres() ? postgres::commits_after(database_, known)
                            : sqlite::commits_after(database_, known);
  std::vector<StoredCommit> commits;
  commits.reserve(rows.size());
  for (Row& row : rows) {
    commits.push_back(
        {{to_number(row[0]), static_cast<int>(to_number(row[1]))}, std::move(row[2])});
  }
  return commits;
}

std::vector<std::string> TableRepository::due_by(Moment moment, int limit) {
  return first_column(database_.run("SELECT id FROM matches WHERE due <= $1 ORDER BY due LIMIT $2",
                                    {moment, limit}));
}

std::optional<std::string> TableRepository::waiting_in(const std::string& pool) {
  return first_value(database_.run("SELECT id FROM matches WHERE pool = $1", {pool}));
}

std::optional<std::string> TableRepository::open_starting_with(const std::string& prefix) {
  return first_value(database_.run(
      "SELECT id FROM matches WHERE id > $1 AND id < $2 AND is_open <> 0", {prefix, prefix + '~'}));
}

std::vector<std::string> TableRepository::listings(int limit) {
  return first_column(database_.run(
      "SELECT listing FROM matches WHERE listing IS NOT NULL ORDER BY key DESC LIMIT $1", {limit}));
}

int TableRepository::count_open() {
  return static_cast<int>(
      to_number(database_.run("SELECT count(*) FROM matches WHERE is_open = 1")));
}

int TableRepository::open_tables_of(const std::string& creator) {
  const Rows count = database_.run(R"(
      SELECT count(*) FROM matches
      WHERE is_open = 1 AND creator = $1 AND made_at > now_ms() - 24 * 3600 * 1000)",
                                   {creator});
  return static_cast<int>(to_number(count));
}

void TableRepository::check_writable() {
  database_.connection().run_script(is_postgres() ? postgres::trial_write_sql
                                                  : sqlite::trial_write_sql);
}

bool TableRepository::listen(CommitListener listener) {
  return database_.listen(
      [sender = sender_, listener = std::move(listener)](const std::vector<std::string>& payloads) {
        std::vector<CommitId> written;
        for (const std::string_view payload : payloads) {
          const std::size_t space = std::min(payload.find(' '), payload.size());
          if (payload.substr(0, space) != sender) parse_commit_ids(payload.substr(space), written);
        }
        if (payloads.empty() || !written.empty()) listener(std::move(written));
      });
}

}  // namespace ply::server
