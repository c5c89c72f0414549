#include <array>

#include "apps/server/store/schema.hpp"

// `matches` has a row for each game table, and `pages` has a row for each commit of a table's log.
// `moment`, `due` and `seen` are on the nodes' shared clock, which stops while no server is
// running. The columns whose names end in `_at` are on the wall clock.

namespace ply::server {
namespace {

constexpr std::array sqlite_scripts{
    R"(
  CREATE TABLE matches (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, creator TEXT NOT NULL,
    is_open INTEGER NOT NULL, due INTEGER NOT NULL, pool TEXT, listing TEXT,
    made_at INTEGER NOT NULL);
  CREATE INDEX matches_due ON matches (due);
  CREATE INDEX matches_open ON matches (creator) WHERE is_open = 1;
  CREATE INDEX matches_listed ON matches (key) WHERE listing IS NOT NULL;
  CREATE UNIQUE INDEX matches_pool ON matches (pool) WHERE pool IS NOT NULL;
  CREATE TABLE pages (
    key INTEGER NOT NULL, seq INTEGER NOT NULL, page TEXT NOT NULL, PRIMARY KEY (key, seq))
    WITHOUT ROWID;
  CREATE TABLE nodes (node INTEGER PRIMARY KEY, seen INTEGER NOT NULL);
  CREATE TABLE clock (moment INTEGER NOT NULL, beat_at INTEGER NOT NULL);
  INSERT INTO clock VALUES (now_ms(), 0);
)",
    R"(
  PRAGMA application_id = 0x506C7942;
  ALTER TABLE matches ADD COLUMN ended_at INTEGER;
  UPDATE matches SET ended_at = now_ms() WHERE is_open = 0;
  CREATE INDEX matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL;
  ALTER TABLE pages ADD COLUMN written_at INTEGER;
  UPDATE pages SET written_at = now_ms() WHERE (key, seq) IN (
    SELECT key, max(seq) FROM pages JOIN matches USING (key) WHERE is_open = 1 GROUP BY key);
  ALTER TABLE clock ADD COLUMN needs_log INTEGER NOT NULL DEFAULT 0;
)"};

constexpr std::array postgres_scripts{
    R"(
  CREATE FUNCTION now_ms() RETURNS BIGINT LANGUAGE sql
    AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT';
  CREATE TABLE matches (
    key BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY, id TEXT COLLATE "C" NOT NULL UNIQUE,
    creator TEXT NOT NULL, is_open INTEGER NOT NULL, due BIGINT NOT NULL, pool TEXT, listing TEXT,
    made_at BIGINT NOT NULL);
  CREATE INDEX matches_due ON matches (due);
  CREATE INDEX matches_open ON matches (creator) WHERE is_open = 1;
  CREATE INDEX matches_listed ON matches (key) WHERE listing IS NOT NULL;
  CREATE UNIQUE INDEX matches_pool ON matches (pool) WHERE pool IS NOT NULL;
  CREATE TABLE pages (
    key BIGINT NOT NULL, seq INTEGER NOT NULL, page TEXT NOT NULL, PRIMARY KEY (key, seq));
  CREATE TABLE nodes (node INTEGER PRIMARY KEY, seen BIGINT NOT NULL);
  CREATE TABLE clock (moment BIGINT NOT NULL, beat_at BIGINT NOT NULL);
  INSERT INTO clock VALUES (now_ms(), 0);
)",
    R"(
  ALTER TABLE pages ADD COLUMN written_at BIGINT;
  ALTER TABLE matches ADD COLUMN ended_at BIGINT;
  UPDATE matches SET ended_at = now_ms() WHERE is_open = 0;
  CREATE INDEX matches_ended ON matches (ended_at) WHERE ended_at IS NOT NULL;
  UPDATE pages SET written_at = now_ms() WHERE (key, seq) IN (
    SELECT key, max(seq) FROM pages JOIN matches USING (key) WHERE is_open = 1 GROUP BY key);
)"};

static_assert(sqlite_scripts.size() == postgres_scripts.size());

}  // namespace

std::span<const char* const> sqlite_migrations() {
  return sqlite_scripts;
}

std::span<const char* const> postgres_migrations() {
  return postgres_scripts;
}

std::int64_t newest_schema() {
  return std::ssize(sqlite_scripts);
}

}  // namespace ply::server
