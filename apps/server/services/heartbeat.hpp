#pragma once

#include "apps/server/store/store.hpp"

namespace ply::server {

/// What this node knows from its last heartbeat: the database's time, and which nodes are up.
class Heartbeat {
 public:
  explicit Heartbeat(NodeId node) : node_(node) {}

  NodeId node() const { return node_; }

  /// `steady_ms` is when the database answered.
  void update(ClusterStatus status, double steady_ms);
  void record_failure() { has_failed_ = true; }
  bool has_failed() const { return has_failed_; }

  /// The database's time at the last heartbeat, plus the time since then, unless that gap counts as
  /// an outage.
  Moment now() const;

  /// True if `now` can be trusted. A node that is cut off or was frozen must not make anyone lose
  /// on time.
  bool is_current() const;
  /// True if other nodes may have declared this one dead.
  bool is_cut_off() const;

  /// True if a node that was alive at `seen_at` is known to have died since.
  bool has_gone(NodeId node, Moment seen_at) const;
  bool has_other_nodes() const { return status_.nodes.size() > 1; }

 private:
  double age_ms() const;

  NodeId node_;
  ClusterStatus status_;
  double noted_at_ms_ = 0;
  bool has_failed_ = false;
};

}  // namespace ply::server
