#pragma once

#include <algorithm>

namespace ply::server {

/// A token bucket. Its only state is the time at which the bucket will be full again.
class RateLimiter {
 public:
  struct Rate {
    double per_second = 1;
    double burst = 1;
  };

  bool can_spend(double now_ms, Rate rate) const {
    return refilled_at_ms_ - now_ms <= (rate.burst - 1) * 1'000 / rate.per_second;
  }

  /// A negative `count` is a refund.
  void spend(double now_ms, Rate rate, double count = 1) {
    refilled_at_ms_ = std::max(refilled_at_ms_, now_ms) + count * 1'000 / rate.per_second;
  }

  /// Spends one token if there is one, and returns true if there was.
  bool take(double now_ms, Rate rate) {
    if (!can_spend(now_ms, rate)) return false;
    spend(now_ms, rate);
    return true;
  }

  bool is_full(double now_ms) const { return refilled_at_ms_ <= now_ms; }

 private:
  double refilled_at_ms_ = 0;
};

}  // namespace ply::server
