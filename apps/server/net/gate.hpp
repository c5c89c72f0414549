#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "apps/server/allowance.hpp"
#include "apps/server/config.hpp"
#include "engine/core/error.hpp"

namespace ply::server {

/// The limits on one address. An empty address has none.
class Gate {
 public:
  explicit Gate(const Config& config);

  /// Whom a request counts against: the last address in X-Forwarded-For that no trusted proxy has,
  /// or else the peer. An IPv6 address stands for its /64, and a direct loopback client for nobody.
  std::string address_of(std::string_view peer, std::string_view forwarded_for) const;
  /// Whether the peer may speak for others.
  bool is_proxy(std::string_view peer) const;

  /// Each success must be followed by `leave`.
  Expected<void> enter(const std::string& address);
  void leave(const std::string& address);

  Expected<void> allow_request(const std::string& address);
  /// Makes guessing at codes and ids dear.
  void note_miss(const std::string& address);

  void forget_the_idle();

 private:
  struct Account {
    int connections = 0;
    Allowance requests{};
  };

  Allowance::Rate request_rate() const;

  const Config& config_;
  std::vector<std::string> proxies_;  ///< As 16 bytes each.
  std::unordered_map<std::string, Account> accounts_;
};

/// Whether the text is an IPv4 or IPv6 address.
bool is_ip_address(std::string_view text);

}  // namespace ply::server
