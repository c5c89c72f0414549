#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "apps/server/store/database.hpp"

namespace ply::server {

/// A table's number in one database. Keys ascend, so recent tables are stored close together.
using TableKey = std::int64_t;

/// The columns by which tables are found without reading their logs.
struct TableSummary {
  bool is_open = true;
  Moment due = 0;         ///< When the table next needs attention.
  std::string pool{};     ///< Set while a quick match waits for players. It is unique among tables.
  std::string listing{};  ///< The table's entry in the public list, if it has one.

  bool operator==(const TableSummary&) const = default;
};

struct StoredTable {
  TableKey key = 0;  ///< Assigned by the database.
  std::string id{};
  std::string creator{};
  TableSummary summary{};
  std::vector<std::string> commits{};  ///< The whole log. Commit 0 is the table's config.
};

/// Identifies one commit in a table's log.
struct CommitId {
  TableKey key = 0;
  int number = 0;

  bool operator==(const CommitId&) const = default;
};

struct StoredCommit {
  CommitId id{};
  std::string text{};
  std::optional<TableSummary> summary{};  ///< When appending: the new summary, if it changes.
};

/// Receives the ids of commits that other nodes have written. An empty list means that some
/// notifications may have been missed.
using CommitListener = std::function<void(std::vector<CommitId> written)>;

/// How long tables are kept, by the wall clock.
struct Retention {
  std::int64_t finished_ms = 0;  ///< Counted from the end of the game.
  /// Counted from the latest commit. It is optional because searching for such tables is slower.
  std::optional<std::int64_t> unfinished_ms{};
};

/// Game tables and their logs. The SQL table `matches` has a row for each table, and `pages` has a
/// row for each commit. A write is on disk when its call returns, or with the transaction around
/// it.
class TableRepository {
 public:
  explicit TableRepository(Database& database);

  /// Adds tables, each with its commit 0, and returns their keys. A table whose id or pool is
  /// already taken is not added, and gets no key.
  std::vector<std::optional<TableKey>> create(std::span<const StoredTable> tables);
  /// Adds commits, at most one for each table, and returns which were added. A commit is refused if
  /// any node has already written that number, if its table is gone, or if it would leave a gap in
  /// the log, as happens when a lagging standby has taken over. Commit 1 does not need commit 0.
  std::vector<bool> append(std::span<const StoredCommit> commits);
  void remove(TableKey key) { remove_all({&key, 1}); }
  /// Removes some of the tables that have been kept for long enough, and returns their ids.
  std::vector<std::string> remove_older_than(const Retention& retention);

  /// A gap in the log is returned as an empty commit, so that the table is seen to be damaged.
  std::optional<StoredTable> load(const std::string& id);
  /// The commits that follow each known one, in order within each table.
  std::vector<StoredCommit> commits_after(std::span<const CommitId> known);
  /// For each of the tables that exists, a text that changes with every commit.
  std::map<std::string, std::string> versions(const std::vector<std::string>& ids);

  // These three return the ids of tables.
  std::vector<std::string> due_by(Moment moment, int limit);
  std::optional<std::string> waiting_in(const std::string& pool);
  std::optional<std::string> open_starting_with(const std::string& prefix);

  /// The listings of the public tables, newest first.
  std::vector<std::string> listings(int limit);
  int count_open();
  /// Counts only the last day's tables. Otherwise the games that a school's classes abandon would
  /// add up to the limit.
  int open_tables_of(const std::string& creator);

  /// Writes a table and rolls it back, and throws if that fails.
  void check_writable();
  /// See `Database::listen`.
  bool listen(CommitListener listener);

 private:
  void remove_all(std::span<const TableKey> keys);
  std::int64_t wall_time_without_jumps();
  bool is_postgres() const { return database_.dialect() == Database::Dialect::postgres; }

  Database& database_;
  std::string sender_;  ///< A random name, by which this node recognises its own notifications.
  std::optional<std::int64_t> wall_minus_steady_ms_;
};

}  // namespace ply::server
