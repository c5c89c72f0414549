#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <map>

#include "apps/server/store/database.hpp"

namespace ply::server {
namespace {

constexpr std::array sqlite_scripts{R"(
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
)"};

constexpr int busy_patience_ms = 5'000;

void give_wall_time(sqlite3_context* context, int /*count*/, sqlite3_value** /*arguments*/) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  sqlite3_result_int64(context, std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
}

/// The file holds the seeds of games in play, so it is for its owner alone.
void create_privately(const std::string& path) {
  if (path == ":memory:") return;
  const int file = open(path.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
  if (file >= 0) close(file);
}

class Sqlite final : public Database {
 public:
  explicit Sqlite(const std::string& path) {
    create_privately(path);
    sqlite3* opened = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    const int status = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
    connection_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, busy_patience_ms);
    check(sqlite3_create_function(opened, "now_ms", 0, SQLITE_UTF8, nullptr, give_wall_time,
                                  nullptr, nullptr));
    run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  }

  Rows run(const char* sql, Parameters parameters = {}) override {
    sqlite3_stmt* statement = prepared(sql);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> reset(statement, sqlite3_reset);
    int index = 0;
    for (const Parameter& parameter : parameters) bind(statement, ++index, parameter);

    Rows rows;
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
        row.emplace_back(text != nullptr ? text : "");
      }
    }
    if (status != SQLITE_DONE) check(status);
    return rows;
  }

  void exclusively(const std::function<void()>& work) override {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
      throw;
    }
  }

  /// A lost beat only makes an outage look longer, so an idle server does not wear its disk with a
  /// sync each second. The next commit syncs the beats before it.
  Pulse beat(NodeId node, bool is_after_break) override {
    Pulse pulse;
    run_script("PRAGMA synchronous = NORMAL");
    try {
      exclusively([&] { pulse = Database::beat(node, is_after_break); });
    } catch (...) {
      run_script("PRAGMA synchronous = FULL");
      throw;
    }
    run_script("PRAGMA synchronous = FULL");
    return pulse;
  }

  std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) override {
    std::vector<std::optional<Key>> keys;
    exclusively([&] {
      for (const StoredTable& table : tables) keys.push_back(insert(table));
    });
    return keys;
  }

  std::vector<bool> append(std::span<const StoredPage> pages) override {
    std::vector<bool> added;
    exclusively([&] {
      for (const StoredPage& page : pages) added.push_back(append_one(page));
    });
    return added;
  }

  void remove(Key key) override {
    exclusively([&] {
      run("DELETE FROM pages WHERE key = $1", {key});
      run("DELETE FROM matches WHERE key = $1", {key});
    });
  }

  std::vector<StoredPage> pages_after(std::span<const Bookmark> bookmarks) override {
    std::vector<StoredPage> pages;
    for (const auto& [key, number] : bookmarks) {
      for (Row& row : run("SELECT seq, page FROM pages WHERE key = $1 AND seq > $2 ORDER BY seq",
                          {key, std::int64_t{number}})) {
        pages.push_back({{key, static_cast<int>(number_in(row[0]))}, std::move(row[1])});
      }
    }
    return pages;
  }

  bool listen(HintListener /*listener*/) override { return false; }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  void run_script(const char* script) override {
    check(sqlite3_exec(connection_.get(), script, nullptr, nullptr, nullptr));
  }

  void check(int status) const {
    if (status != SQLITE_OK) throw StoreError(sqlite3_errmsg(connection_.get()));
  }

  sqlite3_stmt* prepared(const char* sql) {
    if (const auto known = statements_.find(sql); known != statements_.end()) {
      return known->second.get();
    }
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  void bind(sqlite3_stmt* statement, int index, const Parameter& parameter) const {
    if (const auto* number = std::get_if<std::int64_t>(&parameter)) {
      check(sqlite3_bind_int64(statement, index, *number));
      return;
    }
    const std::string_view text = std::get<std::string_view>(parameter);
    check(sqlite3_bind_text(statement, index, text.empty() ? "" : text.data(),
                            static_cast<int>(text.size()), SQLITE_STATIC));
  }

  bool append_one(const StoredPage& page) {
    const Key key = page.place.key;
    run(R"(INSERT OR IGNORE INTO pages SELECT $1, $2, $3
           WHERE EXISTS (SELECT 1 FROM matches WHERE key = $1))",
        {key, std::int64_t{page.place.number}, page.text});
    if (sqlite3_changes(connection_.get()) == 0) return false;
    if (const auto& standing = page.standing) {
      run(R"(UPDATE matches SET is_open = $1, due = $2, pool = nullif($3, ''), listing = nullif($4, '')
             WHERE key = $5)",
          {std::int64_t{standing->is_open}, standing->due, standing->pool, standing->listing, key});
    }
    return true;
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  /// By the address of their text, which is always a literal.
  std::map<const char*, Statement> statements_;
};

}  // namespace

std::unique_ptr<Database> connect_sqlite(const std::string& path) {
  return std::make_unique<Sqlite>(path);
}

std::span<const char* const> sqlite_migrations() {
  return sqlite_scripts;
}

}  // namespace ply::server
