#include "apps/server/net/address_limiter.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "apps/host/clock.hpp"
#include "apps/server/logging/log.hpp"
#include "engine/core/text.hpp"

namespace ply::server {
namespace {

/// A burst may be this many seconds' worth of requests, enough for a school class that opens one
/// link together.
constexpr double request_burst_seconds = 20;
/// A body takes time to read, so each part of this size counts as one more request.
constexpr double body_bytes_per_request = 4'096;

/// This lets thirty pupils behind one address each get a code wrong five times.
constexpr RateLimiter::Rate wrong_code_rate{.per_second = 1, .burst = 150};
/// This limits someone who guesses from many addresses, or who can forge X-Forwarded-For.
constexpr RateLimiter::Rate all_wrong_codes_rate{.per_second = 100, .burst = 5'000};

/// nginx gives this as the address of a client on a Unix socket.
constexpr std::string_view local_socket_hop = "unix:";

std::vector<AddressRange> ranges_in(std::string_view list) {
  std::vector<AddressRange> ranges;
  for (const std::string_view text : range_texts(list)) {
    if (const auto range = parse_range(text)) ranges.push_back(*range);
  }
  return ranges;
}

bool any_contains(const std::vector<AddressRange>& ranges, const IpAddress& address) {
  return std::ranges::any_of(ranges,
                             [&](const AddressRange& range) { return range.contains(address); });
}

std::string usage_key(std::string_view text) {
  const auto address = parse_address(text);
  return address ? network_of(*address) : "unknown";
}

/// Detects a proxy that adds no header but passes on the Host that its client asked for.
bool names_this_machine(std::string_view host) {
  return host.empty() || parse_address(host) ||
         lower_case(host.substr(0, host.find(':'))) == "localhost";
}

}  // namespace

AddressLimiter::AddressLimiter(const Config& config)
    : config_(config),
      proxies_(ranges_in(config.trusted_proxies)),
      metrics_clients_(ranges_in(config.metrics_clients)) {}

bool AddressLimiter::is_trusted(const IpAddress& address) const {
  return is_loopback(address) || any_contains(proxies_, address);
}

bool AddressLimiter::is_proxy(std::string_view peer) const {
  const auto address = parse_address(peer);
  return address && is_trusted(*address);
}

std::string AddressLimiter::address_of(std::string_view peer,
                                       std::string_view forwarded_for) const {
  if (!is_proxy(peer)) return usage_key(peer);
  const auto hops = split(forwarded_for, ", \t");
  if (hops.empty()) return is_loopback(*parse_address(peer)) ? "" : usage_key(peer);
  // Search from the right, because the client can write anything to the left of its own address.
  for (const std::string_view hop : std::views::reverse(hops)) {
    if (hop != local_socket_hop && !is_proxy(hop)) return usage_key(hop);
  }
  return usage_key(hops.front());
}

bool AddressLimiter::may_read_metrics(const RequestOrigin& origin) const {
  const auto peer = parse_address(origin.peer);
  if (!peer || origin.has_proxy_header) return false;
  return any_contains(metrics_clients_, *peer) ||
         (is_loopback(*peer) && names_this_machine(origin.host));
}

void AddressLimiter::check_proxy(const RequestOrigin& origin) {
  if (!origin.has_proxy_header) return;
  if (!is_proxy(origin.peer)) {
    if (std::exchange(has_logged_untrusted_proxy_, true)) return;
    log_info("untrusted_proxy",
             {{"advice", "if that proxy is yours, add it to --trusted-proxies"}});
  } else if (origin.forwarded_for.empty() && !std::exchange(has_logged_silent_proxy_, true)) {
    log_error("proxy_gives_no_address", {{"advice", "have the proxy set X-Forwarded-For"}});
  }
}

Expected<void> AddressLimiter::enter(const std::string& address) {
  if (address.empty()) return {};
  int& connections = usage_[address].connections;
  if (connections >= config_.address_connections) {
    return fail("too_many_connections", {{"limit", config_.address_connections}});
  }
  ++connections;
  return {};
}

void AddressLimiter::leave(const std::string& address) {
  if (!address.empty()) --usage_[address].connections;
}

RateLimiter::Rate AddressLimiter::request_rate() const {
  return {static_cast<double>(config_.address_rate), config_.address_rate * request_burst_seconds};
}

Expected<void> AddressLimiter::allow_request(const std::string& address, std::size_t body_bytes) {
  if (address.empty()) return {};
  const double now_ms = steady_milliseconds();
  RateLimiter& requests = usage_[address].requests;
  if (!requests.can_spend(now_ms, request_rate())) return fail("rate_limited");
  requests.spend(now_ms, request_rate(),
                 1 + static_cast<double>(body_bytes) / body_bytes_per_request);
  return {};
}

Expected<void> AddressLimiter::allow_socket(const std::string& address) {
  if (address.empty() || usage_[address].sockets.take(steady_milliseconds(), request_rate())) {
    return {};
  }
  return fail("rate_limited");
}

Expected<void> AddressLimiter::allow_code(const std::string& address) {
  const double now_ms = steady_milliseconds();
  if (all_wrong_codes_.can_spend(now_ms, all_wrong_codes_rate) &&
      usage_[address].wrong_codes.can_spend(now_ms, wrong_code_rate)) {
    return {};
  }
  return fail("rate_limited");
}

void AddressLimiter::count_wrong_code(const std::string& address) {
  const double now_ms = steady_milliseconds();
  all_wrong_codes_.spend(now_ms, all_wrong_codes_rate);
  usage_[address].wrong_codes.spend(now_ms, wrong_code_rate);
}

void AddressLimiter::remove_idle() {
  std::erase_if(usage_, [now = steady_milliseconds()](const auto& entry) {
    const Usage& usage = entry.second;
    return usage.connections == 0 && usage.requests.is_full(now) && usage.sockets.is_full(now) &&
           usage.wrong_codes.is_full(now);
  });
}

}  // namespace ply::server
