#pragma once

#include <optional>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "apps/server/store/database.hpp"

namespace ply::server {

/// The time between two heartbeats of a node.
inline constexpr int beat_ms = 1'000;
/// If no node has a heartbeat for longer than this, the gap is an outage and the clock skips it.
inline constexpr int outage_ms = 3'000;
/// One heartbeat may move the clock this far from what the node's steady clock expects, so that the
/// nodes gradually come to agree.
inline constexpr int max_slew_ms = 25;
/// A node that has had no heartbeat for this long counts as dead, and its sockets as closed.
inline constexpr int node_lifetime_ms = 5'000;

/// The live nodes, and the clock that they share: the SQL tables `nodes` and `clock`. Heartbeats
/// advance the clock, so it stops while no node is running.
class NodeRepository {
 public:
  explicit NodeRepository(Database& database) : database_(database) {}

  /// Advances the clock, records that `node` is alive and forgets dead nodes. Returns the time.
  /// `is_after_break` is for a node's first heartbeat and for one that follows a failure: a gap of
  /// little more than `beat_ms` then already counts as an outage.
  Moment beat(NodeId node, bool is_after_break);
  std::vector<NodeId> live_nodes();
  void remove(NodeId node);

 private:
  struct LastBeat {
    Moment moment = 0;
    double steady_ms = 0;
  };

  Moment advance_clock(bool is_after_break);

  Database& database_;
  std::optional<LastBeat> last_beat_;
};

}  // namespace ply::server
