#include "apps/server/services/storage_quota.hpp"

namespace ply::server {
namespace {

constexpr double burst_hours = 4;
/// The size of a table's row and of its index entries.
constexpr double bytes_beside_table = 300;
/// A school class stores far more bytes by playing than by creating tables, so play is charged
/// less.
constexpr double weight_of_play = 1.0 / 20;

}  // namespace

RateLimiter::Rate StorageQuota::rate() const {
  const double per_hour = config_.address_kilobytes * 1'000.0;
  return {per_hour / 3'600, per_hour * burst_hours};
}

Expected<void> StorageQuota::allow_table(const std::string& creator, double now_ms) const {
  const auto found = bytes_.find(creator);
  if (found == bytes_.end() || found->second.can_spend(now_ms, rate())) return {};
  return fail("too_much_stored");
}

void StorageQuota::charge_table(const std::string& creator, std::size_t bytes, double now_ms) {
  if (creator.empty()) return;
  bytes_[creator].spend(now_ms, rate(), static_cast<double>(bytes) + bytes_beside_table);
}

void StorageQuota::charge_commit(const std::string& creator, std::size_t bytes, double now_ms) {
  if (creator.empty()) return;
  bytes_[creator].spend(now_ms, rate(), static_cast<double>(bytes) * weight_of_play);
}

void StorageQuota::remove_idle(double now_ms) {
  std::erase_if(bytes_, [&](const auto& entry) { return entry.second.is_full(now_ms); });
}

}  // namespace ply::server
