#pragma once

#include <string>
#include <unordered_map>

#include "apps/server/base/config.hpp"
#include "apps/server/base/rate_limiter.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

/// Limits the bytes that each creator's tables add to the database through this node. A creator who
/// is over the limit gets no new table, but their games go on. An empty creator has no limit.
class StorageQuota {
 public:
  explicit StorageQuota(const Config& config) : config_(config) {}

  Expected<void> allow_table(const std::string& creator, double now_ms) const;
  void charge_table(const std::string& creator, std::size_t bytes, double now_ms);
  void charge_commit(const std::string& creator, std::size_t bytes, double now_ms);

  void remove_idle(double now_ms);

 private:
  RateLimiter::Rate rate() const;

  const Config& config_;
  std::unordered_map<std::string, RateLimiter> bytes_;
};

}  // namespace ply::server
