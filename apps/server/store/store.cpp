#include "apps/server/store/store.hpp"

#include <algorithm>

namespace ply::server {
namespace {

/// An upgrade can be undone for at least this long, even if tables are kept for less.
constexpr std::int64_t min_upgrade_copy_age_ms = std::int64_t{30} * 24 * 3'600'000;

}  // namespace

void Store::check() {
  database->check();
  tables.check_writable();
}

// A lost heartbeat only makes an outage look longer, so it is not worth a sync of the disk each
// second.
ClusterStatus Store::beat(NodeId node, bool is_after_break) {
  ClusterStatus status;
  database->write_without_sync([&] {
    status.now = nodes.beat(node, is_after_break);
    status.nodes = nodes.live_nodes();
    status.open_tables = tables.count_open();
  });
  return status;
}

std::vector<std::string> Store::remove_older_than(const Retention& retention) {
  if (retention.unfinished_ms) {
    database->remove_upgrade_copies(std::max(retention.finished_ms, min_upgrade_copy_age_ms));
  }
  return tables.remove_older_than(retention);
}

std::unique_ptr<Database> open_database(const Location& location) {
  return location.kind == Location::Kind::postgres ? open_postgres(location)
                                                   : open_sqlite(location);
}

std::unique_ptr<Store> open_store(const std::string& file_or_address) {
  const Location location = parse_location(file_or_address);
  return std::make_unique<Store>(
      with_name_in_errors(location.name, [&] { return open_database(location); }));
}

}  // namespace ply::server
