#pragma once

#include <string>

#include "apps/server/services/table_creator.hpp"

namespace ply::server {

/// Quick match: it brings together people who ask for the same game, options and clock.
///
/// It keeps no queue of its own. People wait at a stored table, whose pool is a unique key in the
/// database, so two nodes that both find nobody waiting still create only one table.
class Matchmaker {
 public:
  Matchmaker(StoreWorker& store_worker, TableCreator& creator)
      : store_worker_(store_worker), creator_(creator) {}

  /// Calls `done` with the id of the table that waits in the same pool. If there is none, it
  /// creates `wanted`.
  void find_table(const TableConfig& wanted, const Callback<std::string>& done) {
    try_pool(wanted, max_tries, done);
  }

 private:
  /// A try fails only if another request has created the pool's table in the meantime.
  static constexpr int max_tries = 20;

  void try_pool(const TableConfig& wanted, int tries_left, const Callback<std::string>& done);

  StoreWorker& store_worker_;
  TableCreator& creator_;
};

}  // namespace ply::server
