#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "apps/server/store/database.hpp"
#include "apps/server/store/node_repository.hpp"
#include "apps/server/store/table_repository.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

/// What a node learns from its heartbeat.
struct ClusterStatus {
  Moment now = 0;
  std::vector<NodeId> nodes{};
  int open_tables = 0;
};

/// A database and a repository for each subject that is stored in it. The methods here are those
/// that involve more than one of these. The rules of `Database` on threads and errors apply to all.
struct Store {
  explicit Store(std::unique_ptr<Database> opened) : database(std::move(opened)) {}

  const StoreInfo& info() const { return database->info(); }

  /// Throws unless tables can be read and stored. It is cheap enough to call at every heartbeat.
  void check();
  /// See `NodeRepository::beat`.
  ClusterStatus beat(NodeId node, bool is_after_break);
  /// See `TableRepository::remove_older_than`. This also deletes old copies of the database.
  std::vector<std::string> remove_older_than(const Retention& retention);

  const std::unique_ptr<Database> database;
  TableRepository tables{*database};
  NodeRepository nodes{*database};
};

/// Opens a SQLite file, or an address that begins with postgresql:// or postgres://. The database
/// is created if there is none, and migrated if its schema is old. Throws `StoreError`.
std::unique_ptr<Store> open_store(const std::string& file_or_address);

}  // namespace ply::server
