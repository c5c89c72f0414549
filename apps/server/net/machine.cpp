#include "apps/server/net/machine.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace ply::server {
namespace {

/// Files that are reserved for the database, the log, and connections that are being refused.
constexpr rlim_t spare_files = 128;

/// Ranks an address: highest for a home router's usual range, and lowest for containers and
/// tunnels.
int likelihood_of(std::string_view interface, std::string_view address) {
  for (const std::string_view prefix : {"docker", "br-", "veth", "virbr", "tun", "wg"}) {
    if (interface.starts_with(prefix)) return 1;
  }
  if (address.starts_with("169.254.")) return 2;
  return address.starts_with("192.168.") ? 4 : 3;
}

}  // namespace

std::optional<std::string> home_network_address() {
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return std::nullopt;
  std::optional<std::string> best;
  int best_likelihood = 0;
  for (const ifaddrs* one = interfaces; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    if ((one->ifa_flags & IFF_UP) == 0 || (one->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(),
              text.size());
    if (const int likelihood = likelihood_of(one->ifa_name, text.data());
        likelihood > best_likelihood) {
      best = text.data();
      best_likelihood = likelihood;
    }
  }
  freeifaddrs(interfaces);
  return best;
}

int raise_open_file_limit() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{std::min<rlim_t>(files.rlim_max, 1U << 20U), files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  return static_cast<int>(std::clamp<rlim_t>(files.rlim_cur, 2 * spare_files, 1U << 20U) -
                          spare_files);
}

}  // namespace ply::server
