#pragma once

#include "apps/server/table/table.hpp"

namespace ply::server {

/// A page in the making. Its facts are applied to the table as they are added, so nobody may hear
/// of the table until the page is committed, and the table must be read anew if that fails.
class PendingCommit {
 public:
  PendingCommit(Table& table, Moment now, NodeId node, int watchers = 0);

  const Table& table() const { return table_; }
  Moment now() const { return commit_.at; }
  NodeId node() const { return commit_.node; }
  const Commit& commit() const { return commit_; }

  /// Adds a fact, and whatever chance then does. A fact that is refused has changed nothing.
  Expected<void> add(TableEvent event);

  /// Adds an entry that is charged all the time since the one before.
  Expected<void> enter(Seat seat, std::string_view move);
  Expected<void> end(const Ending& ending);

  /// Lets chance act for as long as it is to.
  void roll();

  /// The time since the latest entry, as far as an entry can hold it.
  int waited_ms() const;

 private:
  Table& table_;
  Commit commit_;
};

}  // namespace ply::server
