#pragma once

#include <functional>
#include <set>
#include <string>

#include "apps/server/services/metrics.hpp"
#include "apps/server/services/storage_quota.hpp"
#include "apps/server/services/store_worker.hpp"
#include "apps/server/table/table.hpp"

namespace ply::server {

/// The columns that are stored beside a table's log, worked out from the table.
TableSummary summary_of(const Table& table, const Config& config);

/// Stores new tables, for the API, quick match and rematches.
class TableCreator {
 public:
  /// Receives each new table, so that it need not be read back from the database.
  using OnCreated = std::function<void(TableKey, Table)>;

  TableCreator(Games games, const Config& config, StoreWorker& store_worker, StorageQuota& quota,
               Metrics& metrics, EventLoop& loop, OnCreated on_created);

  /// `done` is called later, with false if the table's id or pool is already taken.
  void create(const TableConfig& table_config, Callback<bool> done);

  /// The same, but refused if the server or the table's creator is at a limit. A refusal may come
  /// before the call returns.
  void create_within_limits(const TableConfig& table_config, const Callback<bool>& done);

 private:
  Games games_;
  const Config& config_;
  StoreWorker& store_worker_;
  StorageQuota& quota_;
  Metrics& metrics_;
  EventLoop& loop_;
  OnCreated on_created_;
  /// The creators of the tables that are being stored, which the database cannot count yet.
  std::multiset<std::string> creating_;
};

}  // namespace ply::server
