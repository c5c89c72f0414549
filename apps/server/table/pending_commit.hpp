#pragma once

#include "apps/server/table/table.hpp"

namespace ply::server {

/// A commit that is being built. Each event is applied to the table as it is added. So no client
/// may be sent the table's state until the commit is stored, and the table must be reloaded if
/// storing fails.
class PendingCommit {
 public:
  PendingCommit(Table& table, Moment now, NodeId node, int watchers = 0);

  const Table& table() const { return table_; }
  Moment now() const { return commit_.at; }
  NodeId node() const { return commit_.node; }
  const Commit& commit() const { return commit_; }

  /// Adds an event, and any outcomes of chance that follow it. A refused event changes nothing.
  Expected<void> add(TableEvent event);

  /// Adds an entry, and charges it all the time since the previous entry.
  Expected<void> add_entry(Seat seat, std::string_view move);
  Expected<void> end(const Ending& ending);

  /// Adds outcomes of chance for as long as it is chance's turn.
  void roll();

  /// The time since the latest entry, capped at the most that an entry can hold.
  int waited_ms() const;

 private:
  Table& table_;
  Commit commit_;
};

}  // namespace ply::server
