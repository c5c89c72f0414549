#include "apps/server/services/subscriptions.hpp"

#include <algorithm>

namespace ply::server {
namespace {

constexpr std::size_t tables_per_poll = 500;

}  // namespace

bool Subscriptions::subscribe(TableKey key, Subscriber& subscriber) {
  return subscribers_.emplace(key, &subscriber).second;
}

void Subscriptions::deliver(std::span<const CommitId> written) const {
  for (const auto& [key, number] : written) {
    const auto found = subscribers_.find(key);
    if (found != subscribers_.end()) found->second->notify(number);
  }
  if (!written.empty()) return;
  for (const auto& [key, subscriber] : subscribers_) subscriber->notify(std::nullopt);
}

void Subscriptions::poll() {
  auto next = subscribers_.upper_bound(last_polled_);
  for (auto left = std::min(tables_per_poll, subscribers_.size()); left > 0; --left) {
    if (next == subscribers_.end()) next = subscribers_.begin();
    const auto& [key, subscriber] = *next++;
    last_polled_ = key;
    if (subscriber->has_connections()) subscriber->notify(std::nullopt);
  }
}

}  // namespace ply::server
