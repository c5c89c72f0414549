#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "apps/server/base/config.hpp"
#include "apps/server/base/rate_limiter.hpp"
#include "apps/server/net/address.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

/// The parts of a request that say where it comes from.
struct RequestOrigin {
  std::string_view peer{};
  std::string_view host{};        ///< The Host header.
  std::string forwarded_for{};    ///< The addresses that proxies have added, separated by commas.
  bool has_proxy_header = false;  ///< True if there is any header that only a proxy adds.
};

/// Finds a request's client address, and enforces the limits on each address. An empty address has
/// only the limit on wrong codes.
class AddressLimiter {
 public:
  explicit AddressLimiter(const Config& config);

  /// The address that a request counts against: the last one in X-Forwarded-For that is not a
  /// trusted proxy, or else the peer. It is the /64 for IPv6, and empty for a direct client on
  /// loopback.
  std::string address_of(std::string_view peer, std::string_view forwarded_for) const;
  /// True if the peer is trusted to report its clients' addresses.
  bool is_proxy(std::string_view peer) const;
  /// True for a request that no proxy passed on, from this machine or from `metrics_clients`.
  bool may_read_metrics(const RequestOrigin& origin) const;
  /// Logs, once for each cause, that a proxy's setup hides its clients' addresses from the limits.
  void check_proxy(const RequestOrigin& origin);

  /// Counts an open connection. Each success must be followed by `leave`.
  Expected<void> enter(const std::string& address);
  void leave(const std::string& address);

  // Requests, sockets and wrong codes are counted separately, so too many of one kind never block
  // another.
  Expected<void> allow_request(const std::string& address, std::size_t body_bytes = 0);
  Expected<void> allow_socket(const std::string& address);
  /// Refuses once the address, or all addresses together, have tried too many wrong codes.
  Expected<void> allow_code(const std::string& address);
  void count_wrong_code(const std::string& address);

  void remove_idle();

 private:
  struct Usage {
    int connections = 0;
    RateLimiter requests{};
    RateLimiter sockets{};
    RateLimiter wrong_codes{};
  };

  bool is_trusted(const IpAddress& address) const;
  RateLimiter::Rate request_rate() const;

  const Config& config_;
  std::vector<AddressRange> proxies_;
  std::vector<AddressRange> metrics_clients_;
  std::unordered_map<std::string, Usage> usage_;
  RateLimiter all_wrong_codes_;
  bool has_logged_untrusted_proxy_ = false;
  bool has_logged_silent_proxy_ = false;
};

}  // namespace ply::server
