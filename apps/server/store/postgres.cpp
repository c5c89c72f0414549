#include <algorithm>
#include <boost/json/serialize.hpp>
#include <chrono>
#include <set>
#include <thread>

#include "apps/host/dice.hpp"
#include "apps/server/store/database.hpp"
#include "apps/server/store/postgres_setup.hpp"
#include "engine/core/json.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

// A batch is one statement that takes its rows as JSON, so it is one round trip and one commit.
// Rows are written in order, so two batches cannot wait for each other.

constexpr const char* create_sql = R"(
  WITH given AS (SELECT * FROM json_to_recordset($1) AS given (
         id TEXT COLLATE "C", creator TEXT, is_open INTEGER, due BIGINT, pool TEXT, listing TEXT,
         page TEXT)),
       made AS (INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
         SELECT id, creator, is_open, due, nullif(pool, ''), nullif(listing, ''), now_ms(),
           CASE WHEN is_open = 0 THEN now_ms() END
         FROM given ORDER BY pool, id ON CONFLICT DO NOTHING RETURNING key, id),
       charters AS (INSERT INTO pages (key, seq, page, written_at)
         SELECT DISTINCT ON (key) key, 0, page, now_ms() FROM made JOIN given USING (id))
  SELECT id, key FROM made)";

// A notification holds the writer's name and then pairs of key and page, in at most 8,000 bytes.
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
       hints AS (SELECT string_agg(key || ' ' || seq, ' ') AS pairs
         FROM (SELECT key, seq, row_number() OVER () / 200 AS part FROM added) AS parts GROUP BY part)
  SELECT pairs, pg_notify('plyboard', $2 || ' ' || pairs) FROM hints)";

constexpr const char* pages_after_sql = R"(
  SELECT pages.key, pages.seq, pages.page
  FROM json_to_recordset($1) AS known (key BIGINT, seq INTEGER)
    JOIN pages ON pages.key = known.key AND pages.seq > known.seq
  ORDER BY 1, 2)";

// It is one message, so a node that freezes holds no lock. Each connection has a key of its own.
constexpr const char* trial_sql = R"(
  BEGIN;
  INSERT INTO matches (key, id, creator, is_open, due, made_at) OVERRIDING SYSTEM VALUE
    VALUES (-pg_backend_pid(), pg_backend_pid()::text, '', 0, 0, 0);
  INSERT INTO pages (key, seq, page) VALUES (-pg_backend_pid(), 0, '');
  SELECT page FROM pages ORDER BY key DESC, seq DESC LIMIT 1;
  ROLLBACK)";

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

void lock_as_server(PostgresLink& link) {
  if (!link.try_to_lock_as_server()) {
    throw StoreError(StoreError::Kind::unavailable, "it is being restored");
  }
}

/// A restore makes the tables anew, and so changes this. A standby that takes over does not.
Rows identity_of(PostgresLink& link) {
  return link.run("SELECT to_regclass('pages')::oid");
}

class Postgres final : public Database {
 public:
  Postgres(StoreInfo info, std::string address, std::unique_ptr<PostgresLink> link)
      : Database(std::move(info)),
        address_(std::move(address)),
        link_(std::move(link)),
        identity_(identity_of(*link_)) {
    link_->on_reconnect([this] {
      lock_as_server(*link_);
      expect_same_tables();
    });
  }

  Sql& link() override { return *link_; }

  void check() override {
    expect_same_tables();
    link_->run_script(trial_sql);
  }

  std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) override {
    JsonArray given;
    for (const StoredTable& table : tables) {
      JsonObject row{{"id", table.id}, {"creator", table.creator}, {"page", table.pages.front()}};
      add_standing(row, table.standing);
      given.emplace_back(std::move(row));
    }
    std::vector<std::optional<Key>> keys(tables.size());
    const Rows rows = run(create_sql, {boost::json::serialize(given)});
    for (const Row& made : rows) {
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
    const Rows rows = run(append_sql, {boost::json::serialize(given), name_});
    for (const Row& part : rows) {
      add_bookmarks(places, part[0]);
    }
    std::set<Key> keys;
    for (const Bookmark& place : places) keys.insert(place.key);
    std::vector<bool> added;
    for (const StoredPage& page : pages) added.push_back(keys.contains(page.place.key));
    return added;
  }

  std::vector<StoredPage> pages_after(std::span<const Bookmark> bookmarks) override {
    JsonArray known;
    for (const auto& [key, number] : bookmarks) {
      known.emplace_back(JsonObject{{"key", key}, {"seq", number}});
    }
    std::vector<StoredPage> pages;
    Rows rows = run(pages_after_sql, {boost::json::serialize(known)});
    for (Row& row : rows) {
      pages.push_back(
          {{number_in(row[0]), static_cast<int>(number_in(row[1]))}, std::move(row[2])});
    }
    return pages;
  }

  bool listen(HintListener listener) override {
    listening_ = std::jthread([this, listener = std::move(listener)](const std::stop_token& stop) {
      while (!stop.stop_requested()) {
        try {
          PostgresLink link(address_, PostgresLink::Mode::read_write);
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
  void remove_all(std::span<const Key> keys) override {
    run(R"(WITH given AS (SELECT ARRAY (SELECT value::BIGINT FROM json_array_elements_text($1)) AS keys),
                gone AS (DELETE FROM matches USING given WHERE key = ANY (keys))
           DELETE FROM pages USING given WHERE key = ANY (keys))",
        {boost::json::serialize(JsonArray(keys.begin(), keys.end()))});
  }

  /// What this node has in memory must not be written to tables that have been put back in time.
  void expect_same_tables() {
    if (identity_of(*link_) == identity_) return;
    link_->close();
    throw StoreError("it was restored or replaced while this server ran: start the server again");
  }

  const std::string address_;
  const std::string name_ = std::to_string(fresh_seed());
  std::unique_ptr<PostgresLink> link_;
  const Rows identity_;
  std::jthread listening_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const Location& location) {
  auto link = std::make_unique<PostgresLink>(location.address, PostgresLink::Mode::read_write);
  link->expect_unicode();
  lock_as_server(*link);
  StoreInfo info{.name = location.name};
  set_up_postgres(*link, info);
  return std::make_unique<Postgres>(std::move(info), location.address, std::move(link));
}

}  // namespace ply::server
