#include "apps/server/services/heartbeat.hpp"

#include <algorithm>

#include "apps/host/clock.hpp"

namespace ply::server {

void Heartbeat::update(ClusterStatus status, double steady_ms) {
  status_ = std::move(status);
  noted_at_ms_ = steady_ms;
  has_failed_ = false;
}

double Heartbeat::age_ms() const {
  return steady_milliseconds() - noted_at_ms_;
}

Moment Heartbeat::now() const {
  const double age = age_ms();
  // A longer gap is an outage, which the next heartbeat will not count either.
  return status_.now + (age < outage_ms ? static_cast<Moment>(age) : 0);
}

bool Heartbeat::is_current() const {
  return !has_failed_ && age_ms() < outage_ms;
}

bool Heartbeat::is_cut_off() const {
  return has_other_nodes() && age_ms() > node_lifetime_ms;
}

// A node that started after the last heartbeat is also missing from the list, hence the check of
// `seen_at`.
bool Heartbeat::has_gone(NodeId node, Moment seen_at) const {
  return node != node_ && seen_at < status_.now - beat_ms / 2 &&
         !std::ranges::binary_search(status_.nodes, node);
}

}  // namespace ply::server
