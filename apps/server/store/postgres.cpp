#include <algorithm>
#include <array>
#include <boost/json/serialize.hpp>
#include <chrono>
#include <set>
#include <thread>

#include "apps/host/dice.hpp"
#include "apps/server/store/postgres_link.hpp"
#include "engine/core/text.hpp"
#include "engine/match/json.hpp"

namespace ply::server {
namespace {

constexpr std::array postgres_scripts{R"(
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
)"};

// A batch is one statement that takes its rows as JSON, so it is one round trip and one commit.
// Rows are written in order, so two batches cannot wait for each other.

constexpr const char* create_sql = R"(
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (
         id TEXT COLLATE "C", creator TEXT, is_open INTEGER, due BIGINT, pool TEXT, listing TEXT,
         page TEXT)),
       made AS (INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at)
         SELECT id, creator, is_open, due, nullif(pool, ''), nullif(listing, ''), now_ms()
         FROM given ORDER BY pool, id ON CONFLICT DO NOTHING RETURNING key, id),
       charters AS (INSERT INTO pages
         SELECT DISTINCT ON (key) key, 0, page FROM made JOIN given USING (id))
  SELECT id, key FROM made)";

// A notification holds the writer's name and then pairs of key and page, in at most 8,000 bytes.
constexpr const char* append_sql = R"(
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (
         key BIGINT, seq INTEGER, page TEXT, is_open INTEGER, due BIGINT, pool TEXT, listing TEXT)),
       added AS (INSERT INTO pages SELECT key, seq, page FROM given JOIN matches USING (key)
         ORDER BY key ON CONFLICT DO NOTHING RETURNING key, seq),
       changed AS (UPDATE matches SET is_open = given.is_open, due = given.due,
           pool = nullif(given.pool, ''), listing = nullif(given.listing, '')
         FROM given WHERE matches.key = given.key AND given.due IS NOT NULL
           AND given.key = ANY (ARRAY (SELECT key FROM added))),
       hints AS (SELECT string_agg(key || ' ' || seq, ' ') AS pairs
         FROM (SELECT key, seq, row_number() OVER () / 200 AS part FROM added) AS parts GROUP BY part)
  SELECT pairs, pg_notify('plyboard', $2 || ' ' || pairs) FROM hints)";

constexpr const char* pages_after_sql = R"(
  SELECT pages.key, pages.seq, pages.page
  FROM json_to_recordset($1) AS known (key BIGINT, seq INTEGER)
    JOIN pages ON pages.key = known.key AND pages.seq > known.seq
  ORDER BY 1, 2)";

constexpr int listening_slice_ms = 200;

void add_standing(JsonObject& row, const Standing& standing) {
  row["is_open"] = standing.is_open ? 1 : 0;
  row["due"] = standing.due;
  row["pool"] = standing.pool;
  row["listing"] = standing.listing;
}

void add_bookmarks(std::vector<Bookmark>& bookmarks, std::string_view pairs) {
  const auto words = split(pairs, " ");
  for (std::size_t at = 0; at + 1 < words.size(); at += 2) {
    bookmarks.push_back({parse_long(words[at]).value_or(0), parse_int(words[at + 1]).value_or(0)});
  }
}

void pass_on_hints(const std::stop_token& stop, PostgresLink& link, std::string_view own_name,
                   const HintListener& listener) {
  link.run_script("LISTEN plyboard");
  listener({});
  while (!stop.stop_requested()) {
    std::vector<Bookmark> written;
    for (const std::string_view payload : link.notifications(listening_slice_ms)) {
      const std::size_t space = std::min(payload.find(' '), payload.size());
      if (payload.substr(0, space) != own_name) add_bookmarks(written, payload.substr(space));
    }
    if (!written.empty()) listener(std::move(written));
  }
}

class Postgres final : public Database {
 public:
  explicit Postgres(const std::string& address) : address_(address), link_(address) {}

  Rows run(const char* sql, Parameters parameters = {}) override {
    return link_.run(sql, parameters);
  }

  void exclusively(const std::function<void()>& work) override {
    run_script("BEGIN; SELECT pg_advisory_xact_lock(hashtext('plyboard'))");
    try {
      work();
    } catch (...) {
      run_script("ROLLBACK");
      throw;
    }
    run_script("COMMIT");
  }

  std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) override {
    JsonArray given;
    for (const StoredTable& table : tables) {
      JsonObject row{{"id", table.id}, {"creator", table.creator}, {"page", table.pages.front()}};
      add_standing(row, table.standing);
      given.emplace_back(std::move(row));
    }
    std::vector<std::optional<Key>> keys(tables.size());
    for (const Row& made : run(create_sql, {boost::json::serialize(given)})) {
      keys[std::ranges::find(tables, made[0], &StoredTable::id) - tables.begin()] =
          number_in(made[1]);
    }
    return keys;
  }

  std::vector<bool> append(std::span<const StoredPage> pages) override {
    JsonArray given;
    for (const StoredPage& page : pages) {
      JsonObject row{{"key", page.place.key}, {"seq", page.place.number}, {"page", page.text}};
      if (page.standing) add_standing(row, *page.standing);
      given.emplace_back(std::move(row));
    }
    std::vector<Bookmark> places;
    for (const Row& part : run(append_sql, {boost::json::serialize(given), name_})) {
      add_bookmarks(places, part[0]);
    }
    std::set<Key> keys;
    for (const Bookmark& place : places) keys.insert(place.key);
    std::vector<bool> added;
    for (const StoredPage& page : pages) added.push_back(keys.contains(page.place.key));
    return added;
  }

  void remove(Key key) override {
    run("WITH gone AS (DELETE FROM matches WHERE key = $1) DELETE FROM pages WHERE key = $1",
        {key});
  }

  std::vector<StoredPage> pages_after(std::span<const Bookmark> bookmarks) override {
    JsonArray known;
    for (const auto& [key, number] : bookmarks) {
      known.emplace_back(JsonObject{{"key", key}, {"seq", number}});
    }
    std::vector<StoredPage> pages;
    for (Row& row : run(pages_after_sql, {boost::json::serialize(known)})) {
      pages.push_back(
          {{number_in(row[0]), static_cast<int>(number_in(row[1]))}, std::move(row[2])});
    }
    return pages;
  }

  bool listen(HintListener listener) override {
    listening_ = std::jthread([this, listener = std::move(listener)](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        try {
          PostgresLink link(address_);
          pass_on_hints(stop, link, name_, listener);
        } catch (const StoreError&) {
          // The heartbeat reports the outage.
          std::this_thread::sleep_for(std::chrono::milliseconds(listening_slice_ms));
        }
      }
    });
    return true;
  }

 private:
  void run_script(const char* script) override { link_.run_script(script); }

  const std::string address_;
  const std::string name_ = std::to_string(fresh_seed());
  PostgresLink link_;
  std::jthread listening_;
};

}  // namespace

std::unique_ptr<Database> connect_postgres(const std::string& address) {
  return std::make_unique<Postgres>(address);
}

std::span<const char* const> postgres_migrations() {
  return postgres_scripts;
}

}  // namespace ply::server
