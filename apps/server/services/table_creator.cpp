#include "apps/server/services/table_creator.hpp"

#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/logging/guard.hpp"
#include "apps/server/table/scheduled_actions.hpp"
#include "apps/server/table/server_messages.hpp"

namespace ply::server {

TableSummary summary_of(const Table& table, const Config& config) {
  return {table.is_open(), next_action(table, config).at,
          table.is_pairing() ? pool_of(table.config()) : "", listing_of(table)};
}

TableCreator::TableCreator(Games games, const Config& config, StoreWorker& store_worker,
                           StorageQuota& quota, Metrics& metrics, EventLoop& loop,
                           OnCreated on_created)
    : games_(games),
      config_(config),
      store_worker_(store_worker),
      quota_(quota),
      metrics_(metrics),
      loop_(loop),
      on_created_(std::move(on_created)) {}

void TableCreator::create(const TableConfig& table_config, Callback<bool> done) {
  std::shared_ptr<Table> table;
  StoredTable stored{0, table_config.id, table_config.creator};
  const bool is_ready = guarded("table", [&] {
    table = std::make_shared<Table>(Table::open(games_, table_config).value());
    stored.summary = summary_of(*table, config_);
    stored.commits = {table_config_text(games_, table_config)};
  });
  if (!is_ready) return loop_.post([done = std::move(done)] { done(fail("internal_error")); });
  quota_.charge_table(table_config.creator, stored.commits.front().size(), steady_milliseconds());

  auto on_stored = [this, table,
                    done = std::move(done)](const Expected<std::optional<TableKey>>& key) {
    metrics_.storage_errors += key ? 0 : 1;
    if (!key) return done(failure(key));
    if (*key) {
      ++metrics_.tables_made;
      ++metrics_.open_tables;
      log_info("table_made",
               {{"table", logged_id(table->config().id)}, {"game", table->config().header.game}});
      on_created_(**key, std::move(*table));
    }
    done(key->has_value());
  };
  store_worker_.create(std::move(stored), std::move(on_stored));
}

void TableCreator::create_within_limits(const TableConfig& table_config,
                                        const Callback<bool>& done) {
  if (metrics_.open_tables >= config_.tables) return done(fail("server_full"));
  if (table_config.creator.empty()) return create(table_config, done);

  const auto on_counted = [this, table_config, done](const Expected<int>& count) {
    const std::string& creator = table_config.creator;
    if (!count) return done(failure(count));
    if (*count + static_cast<int>(creating_.count(creator)) >= config_.address_tables) {
      return done(fail("too_many_tables", {{"limit", config_.address_tables}}));
    }
    const auto allowed = quota_.allow_table(creator, steady_milliseconds());
    if (!allowed) return done(failure(allowed));
    create(table_config,
           [this, done, counted = creating_.insert(creator)](const Expected<bool>& is_made) {
             creating_.erase(counted);
             done(is_made);
           });
  };
  store_worker_.ask<int>([creator = table_config.creator](
                             Store& store) { return store.tables.open_tables_of(creator); },
                         on_counted);
}

}  // namespace ply::server
