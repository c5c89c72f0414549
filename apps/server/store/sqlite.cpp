#include <algorithm>

#include "apps/server/store/database.hpp"
#include "apps/server/store/sqlite_file.hpp"
#include "apps/server/store/sqlite_setup.hpp"

namespace ply::server {
namespace {

/// However short a time tables are kept, an upgrade can be undone for this long.
constexpr std::int64_t least_copy_age_ms = std::int64_t{30} * 24 * 3'600'000;

class Sqlite final : public Database {
 public:
  Sqlite(StoreInfo info, const std::string& path, std::unique_ptr<SqliteLink> link)
      : Database(std::move(info)), path_(path), file_(path, std::move(link)) {}

  Sql& link() override { return file_.link(); }

  /// A lost beat only makes an outage look longer, so an idle server does not wear its disk with a
  /// sync each second.
  ClusterStatus beat(NodeId node, bool is_after_break) override {
    ClusterStatus pulse;
    file_.commit_without_sync([&] { pulse = Database::beat(node, is_after_break); });
    return pulse;
  }

  void check() override {
    file_.check();
    link().run_script(R"(
        BEGIN IMMEDIATE;
        INSERT INTO matches (key, id, creator, is_open, due, made_at) VALUES (-1, '', '', 0, 0, 0);
        INSERT INTO pages (key, seq, page) VALUES (-1, 0, '');
        ROLLBACK)");
  }

  std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) override {
    std::vector<std::optional<Key>> keys;
    file_.commit([&] {
      for (const StoredTable& table : tables) keys.push_back(insert(table));
    });
    return keys;
  }

  std::vector<bool> append(std::span<const StoredPage> pages) override {
    std::vector<bool> added;
    file_.commit([&] {
      for (const StoredPage& page : pages) added.push_back(append_one(page));
    });
    return added;
  }

  std::vector<std::string> remove_older_than(const Retention& retention) override {
    if (retention.unfinished_ms && !path_.empty()) {
      remove_upgrade_copies(path_, std::max(retention.finished_ms, least_copy_age_ms));
    }
    return Database::remove_older_than(retention);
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
  void remove_all(std::span<const Key> keys) override {
    file_.commit([&] {
      for (const Key key : keys) {
        run("DELETE FROM pages WHERE key = $1", {key});
        run("DELETE FROM matches WHERE key = $1", {key});
      }
    });
    file_.note_deletion();
  }

  std::optional<Key> insert(const StoredTable& table) {
    const Standing& standing = table.standing;
    const Rows made = run(R"(
        INSERT INTO matches (id, creator, is_open, due, pool, listing, made_at, ended_at)
        VALUES ($1, $2, $3, $4, nullif($5, ''), nullif($6, ''), now_ms(),
                CASE WHEN $3 = 0 THEN now_ms() END)
        ON CONFLICT DO NOTHING RETURNING key)",
                          {table.id, table.creator, std::int64_t{standing.is_open}, standing.due,
                           standing.pool, standing.listing});
    if (made.empty()) return std::nullopt;
    const Key key = number_in(made);
    run("INSERT INTO pages (key, seq, page, written_at) VALUES ($1, 0, $2, now_ms())",
        {key, table.pages.front()});
    return key;
  }

  bool append_one(const StoredPage& page) {
    const Key key = page.place.key;
    run(R"(INSERT INTO pages (key, seq, page, written_at) SELECT $1, $2, $3, now_ms()
           WHERE EXISTS (SELECT 1 FROM matches WHERE key = $1)
             AND ($2 = 1 OR EXISTS (SELECT 1 FROM pages WHERE key = $1 AND seq = $2 - 1))
           ON CONFLICT DO NOTHING)",
        {key, std::int64_t{page.place.number}, page.text});
    if (file_.link().changes() == 0) return false;
    if (const auto& standing = page.standing) {
      run(R"(UPDATE matches SET is_open = $1, due = $2, pool = nullif($3, ''), listing = nullif($4, ''),
               ended_at = CASE WHEN $1 = 0 THEN coalesce(ended_at, now_ms()) END
             WHERE key = $5)",
          {std::int64_t{standing->is_open}, standing->due, standing->pool, standing->listing, key});
    }
    return true;
  }

  std::string path_;  ///< Empty for a database in memory.
  SqliteFile file_;
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const Location& location) {
  StoreInfo info{.name = location.name};
  if (location.kind == Location::Kind::file) {
    auto link = set_up_sqlite_file(location.address, info);
    return std::make_unique<Sqlite>(std::move(info), location.address, std::move(link));
  }
  auto link = std::make_unique<SqliteLink>(location.address, SqliteLink::Mode::read_write);
  bring_up_to_date(*link);
  info.is_new = true;
  return std::make_unique<Sqlite>(std::move(info), "", std::move(link));
}

}  // namespace ply::server
