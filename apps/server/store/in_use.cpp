#include "apps/server/store/in_use.hpp"

#include <chrono>
#include <thread>

#include "apps/server/store/node_repository.hpp"

namespace ply::server {

void wait_for_lock(const std::function<bool()>& try_to_lock) {
  constexpr int max_tries = 20;
  for (int tries = 1; !try_to_lock(); ++tries) {
    if (tries == max_tries) throw StoreError::in_use();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

// A crashed node is still listed in `nodes`, so only a new heartbeat proves that a node is alive.
void expect_no_heartbeat(SqlConnection& sql) {
  constexpr int pause_ms = 100;
  const char* const last_beat_sql = "SELECT beat_at FROM clock WHERE EXISTS (SELECT 1 FROM nodes)";
  const Rows first = sql.run(last_beat_sql);
  for (int waited_ms = 0; !first.empty() && waited_ms < outage_ms; waited_ms += pause_ms) {
    std::this_thread::sleep_for(std::chrono::milliseconds(pause_ms));
    const Rows latest = sql.run(last_beat_sql);
    if (latest.empty()) return;
    if (latest != first) throw StoreError::in_use();
  }
}

}  // namespace ply::server
