#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Parses IP addresses in the forms that sockets, proxies and operators use.

namespace ply::server {

/// An IPv6 address. An IPv4 address is held in its IPv6-mapped form.
using IpAddress = std::array<std::uint8_t, 16>;

/// Also accepts an address in quotes or brackets, or with a port or a zone.
std::optional<IpAddress> parse_address(std::string_view text);

bool is_loopback(const IpAddress& address);

/// The bytes that count as one client: all of an IPv4 address, and the /64 of an IPv6 one.
std::string network_of(const IpAddress& address);

/// All the addresses whose first `bits` bits are those of `start`.
struct AddressRange {
  IpAddress start{};
  int bits = 0;

  bool contains(const IpAddress& address) const;
};

/// Reads one address, or a range such as "10.0.0.0/8" or "fd00::/8".
std::optional<AddressRange> parse_range(std::string_view text);

/// Splits a list of ranges at its commas and spaces.
std::vector<std::string_view> range_texts(std::string_view list);

/// The `for` values of a Forwarded header (RFC 7239), in the form of X-Forwarded-For.
std::string hops_in_forwarded(std::string_view header);

}  // namespace ply::server
