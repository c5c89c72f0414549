#include "apps/server/store/node_repository.hpp"

#include <cmath>

#include "apps/host/clock.hpp"

namespace ply::server {

Moment NodeRepository::beat(NodeId node, bool is_after_break) {
  const Moment now = advance_clock(is_after_break);
  database_.run(
      "INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (node) DO UPDATE SET seen = excluded.seen",
      {node, now});
  database_.run("DELETE FROM nodes WHERE seen < $1", {now - node_lifetime_ms});
  return now;
}

std::vector<NodeId> NodeRepository::live_nodes() {
  const Rows rows = database_.run("SELECT node FROM nodes ORDER BY node");
  std::vector<NodeId> nodes;
  nodes.reserve(rows.size());
  for (const Row& row : rows) nodes.push_back(static_cast<NodeId>(to_number(row[0])));
  return nodes;
}

void NodeRepository::remove(NodeId node) {
  database_.run("DELETE FROM nodes WHERE node = $1", {node});
}

// The wall clock measures the time since the last heartbeat of any node, but somebody may set it.
// So a node whose own last heartbeat is recent keeps the result within `max_slew_ms` of what its
// steady clock expects.
Moment NodeRepository::advance_clock(bool is_after_break) {
  const double steady_ms = steady_milliseconds();
  Rows moved;
  if (last_beat_ && !is_after_break && steady_ms - last_beat_->steady_ms < outage_ms) {
    const Moment expected = last_beat_->moment + std::llround(steady_ms - last_beat_->steady_ms);
    moved = database_.run(R"(
        UPDATE clock SET beat_at = now_ms(), moment = CASE
          WHEN moment > $1 THEN moment
          WHEN moment + now_ms() - beat_at > $1 THEN $1
          WHEN moment + now_ms() - beat_at >= $2 AND now_ms() >= beat_at
            THEN moment + now_ms() - beat_at
          WHEN moment < $2 THEN $2
          ELSE moment END
        WHERE moment >= $3 RETURNING moment)",
                          {expected + max_slew_ms, expected - max_slew_ms, last_beat_->moment});
  }
  if (moved.empty()) {
    const std::int64_t longest_gap = is_after_break ? beat_ms + beat_ms / 5 : outage_ms;
    moved = database_.run(R"(
        UPDATE clock SET beat_at = now_ms(), moment = moment +
          CASE WHEN now_ms() - beat_at BETWEEN 0 AND $1 THEN now_ms() - beat_at ELSE 0 END
        RETURNING moment)",
                          {longest_gap});
  }
  last_beat_ = LastBeat{to_number(moved), steady_ms};
  return last_beat_->moment;
}

}  // namespace ply::server
