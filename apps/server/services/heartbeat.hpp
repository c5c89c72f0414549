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
  void note_failure() { has_failed_ = true; }
  bool has_failed() const { return has_failed_; }

  /// It runs on from the last beat, as far as the database will count the gap.
  Moment now() const;

  /// Whether the time can be trusted. A node that is cut off, or was frozen, flags nobody.
  bool is_current() const;
  /// Whether other nodes may be going on without this one.
  bool is_cut_off() const;

  /// Whether a node that was up at `seen_at` is known to have gone since.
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
