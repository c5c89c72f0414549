#include "apps/server/net/gate.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <optional>
#include <ranges>

#include "apps/host/clock.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// A class that opens one link at the same moment is a burst of this many seconds' requests.
constexpr double request_burst_seconds = 20;
constexpr double cost_of_a_miss = 25;

constexpr std::string_view ipv4_prefix{"\0\0\0\0\0\0\0\0\0\0\xFF\xFF", 12};
constexpr std::string_view ipv6_loopback{"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1", 16};

/// The 16 bytes of an IPv6 address, or of an IPv4 one as IPv6 writes it.
std::optional<std::string> address_bytes(std::string_view text) {
  const std::string plain(text.substr(0, text.find('%')));
  std::string bytes = std::string(ipv4_prefix) + "....";
  if (inet_pton(AF_INET, plain.c_str(), &bytes[ipv4_prefix.size()]) == 1) return bytes;
  if (inet_pton(AF_INET6, plain.c_str(), bytes.data()) == 1) return bytes;
  return std::nullopt;
}

bool is_loopback(std::string_view bytes) {
  return bytes == ipv6_loopback ||
         (bytes.starts_with(ipv4_prefix) && bytes[ipv4_prefix.size()] == 127);
}

std::string network_of(std::string_view text) {
  const auto bytes = address_bytes(text);
  if (!bytes) return "unknown";
  return bytes->starts_with(ipv4_prefix) ? *bytes : bytes->substr(0, 8);
}

}  // namespace

bool is_ip_address(std::string_view text) {
  return address_bytes(text).has_value();
}

Gate::Gate(const Config& config) : config_(config) {
  for (const std::string_view proxy : split(config.trusted_proxies, ", ")) {
    proxies_.push_back(address_bytes(proxy).value_or(""));
  }
}

bool Gate::is_proxy(std::string_view peer) const {
  const auto bytes = address_bytes(peer);
  return bytes && (is_loopback(*bytes) || std::ranges::count(proxies_, *bytes) > 0);
}

std::string Gate::address_of(std::string_view peer, std::string_view forwarded_for) const {
  if (!is_proxy(peer)) return network_of(peer);
  const auto hops = split(forwarded_for, ", \t");
  if (hops.empty()) return is_loopback(*address_bytes(peer)) ? "" : network_of(peer);
  // What lies further to the left is the client's own word.
  for (const std::string_view hop : std::views::reverse(hops)) {
    if (std::ranges::count(proxies_, address_bytes(hop).value_or("none")) == 0)
      return network_of(hop);
  }
  return network_of(hops.front());
}

Expected<void> Gate::enter(const std::string& address) {
  if (address.empty()) return {};
  int& connections = accounts_[address].connections;
  if (connections >= config_.address_connections) {
    return fail("too_many_connections", {{"limit", config_.address_connections}});
  }
  ++connections;
  return {};
}

void Gate::leave(const std::string& address) {
  if (!address.empty()) --accounts_[address].connections;
}

Allowance::Rate Gate::request_rate() const {
  return {static_cast<double>(config_.address_rate), config_.address_rate * request_burst_seconds};
}

Expected<void> Gate::allow_request(const std::string& address) {
  if (address.empty() || accounts_[address].requests.take(steady_milliseconds(), request_rate())) {
    return {};
  }
  return fail("rate_limited");
}

void Gate::note_miss(const std::string& address) {
  if (address.empty()) return;
  accounts_[address].requests.spend(steady_milliseconds(), request_rate(), cost_of_a_miss);
}

void Gate::forget_the_idle() {
  std::erase_if(accounts_, [now = steady_milliseconds()](const auto& account) {
    return account.second.connections == 0 && account.second.requests.is_untouched(now);
  });
}

}  // namespace ply::server
