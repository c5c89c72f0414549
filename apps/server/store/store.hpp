#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "apps/server/store/store_error.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

/// A table's number in one database. Tables of the same time lie side by side under it.
using Key = std::int64_t;

inline constexpr int beat_ms = 1'000;
/// A longer gap between two heartbeats of any nodes is an outage, and the clock does not count it.
inline constexpr int outage_ms = 3'000;
/// How far one beat may move the clock away from a node's steady clock, so that nodes come to
/// agree.
inline constexpr int max_slew_ms = 25;
/// A node that has not beaten for this long has gone, and its sockets with it.
inline constexpr int node_lifetime_ms = 5'000;

/// What can be asked of a table without reading its log.
struct Standing {
  bool is_open = true;
  Moment due = 0;         ///< When it next needs attention.
  std::string pool{};     ///< Of a quick match that waits. No two tables have the same.
  std::string listing{};  ///< Its line in the lobby, if it has one.

  bool operator==(const Standing&) const = default;
};

struct StoredTable {
  Key key = 0;  ///< The store gives it.
  std::string id{};
  std::string creator{};
  Standing standing{};
  std::vector<std::string> pages{};  ///< From page 0, the charter.
};

/// A place in a table's log.
struct Bookmark {
  Key key = 0;
  int number = 0;

  bool operator==(const Bookmark&) const = default;
};

struct StoredPage {
  Bookmark place{};
  std::string text{};
  std::optional<Standing> standing{};  ///< In a page that is written, where that changes.
};

struct ClusterStatus {
  Moment now = 0;
  std::vector<NodeId> nodes{};
  int open_tables = 0;
};

/// Is told of pages that other nodes have written, or with none that some may have been missed.
using HintListener = std::function<void(std::vector<Bookmark> written)>;

/// How long tables are kept, by the wall clock.
struct Retention {
  std::int64_t finished_ms = 0;  ///< From the end of the game.
  /// From the latest page. Finding such tables takes longer, so it is not asked for every time.
  std::optional<std::int64_t> unfinished_ms{};
};

/// What the operator is told when a database has been opened.
struct StoreInfo {
  std::string name{};  ///< An absolute path, or an address without its password.
  bool is_new = false;
  std::string copy_before_upgrade{};  ///< The path of a copy that was made just now, if one was.
  std::vector<std::string> warnings{};
};

inline constexpr std::string_view served_backup_warning =
    "it is a backup, so its unfinished games go on as restored ones, with new dice";

/// Storage and notification. Every call blocks, may throw `StoreError`, and belongs to one thread
/// at a time. A write has reached the disk when its call returns.
class Store {
 public:
  Store() = default;
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  virtual ~Store() = default;

  virtual const StoreInfo& info() const = 0;

  /// Throws unless tables can be read and stored. It is cheap enough to call at every beat.
  virtual void check() = 0;

  /// Moves the clock on and shows that `node` is up. After a break, at the start or after a failed
  /// beat, a gap of much more than one beat is taken for an outage already.
  virtual ClusterStatus beat(NodeId node, bool is_after_break) = 0;
  virtual void retire(NodeId node) = 0;

  /// Adds tables with their charters. One whose id or pool is there already gets no key.
  virtual std::vector<std::optional<Key>> create(std::span<const StoredTable> tables) = 0;
  /// Adds pages, at most one to a table. Of two for the same place the first stands, on any node.
  /// A page for a place that is taken, or for a table that is gone, gives false. So does one that
  /// would leave a gap, as after a standby that was behind has taken over. Page 1 needs no page 0.
  virtual std::vector<bool> append(std::span<const StoredPage> pages) = 0;
  virtual void remove(Key key) = 0;
  /// Removes some of the tables that have been kept for long enough, and gives their ids.
  virtual std::vector<std::string> remove_older_than(const Retention& retention) = 0;

  /// An empty page stands where pages are missing, so that such a table is read as damaged.
  virtual std::optional<StoredTable> load(std::string_view id) = 0;
  /// The pages that follow each bookmark, in order within each table.
  virtual std::vector<StoredPage> pages_after(std::span<const Bookmark> bookmarks) = 0;

  // These give ids.
  virtual std::vector<std::string> due_by(Moment moment, int limit) = 0;
  virtual std::optional<std::string> waiting_in(std::string_view pool) = 0;
  virtual std::optional<std::string> open_starting_with(std::string_view start) = 0;

  /// The newest first.
  virtual std::vector<std::string> listings(int limit) = 0;
  /// Of the last day only, or the games that a school's classes leave would add up.
  virtual int open_tables_of(std::string_view creator) = 0;

  /// Hints come from a thread of the store's, until it is destroyed. Returns false if it has none.
  virtual bool listen(HintListener listener) = 0;
};

/// A file, or an address that begins with postgresql:// or postgres://. It is created if there is
/// none, and its schema is brought up to date. Throws `StoreError`.
std::unique_ptr<Store> open_store(const std::string& place);

}  // namespace ply::server
