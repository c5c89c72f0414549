#include "apps/server/net/address_limiter.hpp"

#include <gtest/gtest.h>

namespace ply::server {
namespace {

TEST(AddressLimiter, TrustsAForwardedAddressOnlyFromAProxy) {
  const Config config{.trusted_proxies = "192.0.2.50"};
  const AddressLimiter limiter(config);
  const std::string school = limiter.address_of("192.0.2.1", "");
  EXPECT_NE(school, "");
  EXPECT_EQ(limiter.address_of("192.0.2.1", "192.0.2.2"), school);
  EXPECT_EQ(limiter.address_of("192.0.2.50", "192.0.2.2, 192.0.2.1"), school);
  EXPECT_EQ(limiter.address_of("127.0.0.1", "192.0.2.1, 192.0.2.50"), school);
}

TEST(AddressLimiter, ExemptsOnlyADirectClientOnLoopback) {
  const Config config;
  const AddressLimiter limiter(config);
  for (const char* peer : {"127.0.0.1", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_EQ(limiter.address_of(peer, ""), "");
    EXPECT_NE(limiter.address_of(peer, "127.0.0.1"), "");
  }
}

TEST(AddressLimiter, CountsAnIpv6NetworkAsOneAddress) {
  const Config config;
  const AddressLimiter limiter(config);
  EXPECT_EQ(limiter.address_of("2001:db8::1", ""), limiter.address_of("2001:db8::2:2", ""));
  EXPECT_NE(limiter.address_of("2001:db8::1", ""), limiter.address_of("2001:db8:0:1::1", ""));
}

TEST(AddressLimiter, ReadsAHopWithAPortOrBrackets) {
  const Config config;
  const AddressLimiter limiter(config);
  const auto through_proxy = [&](std::string_view hops) { return limiter.address_of("::1", hops); };
  EXPECT_EQ(through_proxy("203.0.113.1:40001"), through_proxy("203.0.113.1"));
  EXPECT_EQ(through_proxy("::ffff:203.0.113.1"), through_proxy("203.0.113.1"));
  EXPECT_NE(through_proxy("203.0.113.1:40001"), through_proxy("203.0.113.2:40001"));
  for (const char* hop : {"[2001:db8::1]:443", "[2001:db8::1]", "\"[2001:db8::1]:1\""}) {
    EXPECT_EQ(through_proxy(hop), through_proxy("2001:db8::1")) << hop;
  }
  EXPECT_EQ(through_proxy(hops_in_forwarded("for=192.0.2.9, For=\"203.0.113.1:7\";by=192.0.2.8")),
            through_proxy("203.0.113.1"));
}

TEST(AddressLimiter, LooksPastLocalProxiesAndTrustedRanges) {
  const Config config{.trusted_proxies = "198.51.100.0/25, 2001:db8:f::/48"};
  const AddressLimiter limiter(config);
  const std::string client = limiter.address_of("203.0.113.1", "");
  for (const char* proxy : {"127.0.0.1", "::1", "unix:", "198.51.100.127:80", "2001:db8:f:1::1"}) {
    EXPECT_EQ(limiter.address_of("198.51.100.1", std::string("192.0.2.9, 203.0.113.1, ") + proxy),
              client)
        << proxy;
  }
  EXPECT_FALSE(limiter.is_proxy("198.51.100.128"));
  for (const char* wrong : {"192.0.2.0/33", "192.0.2.0/", "192.0.2.0/-1", "::/129", "proxy"}) {
    EXPECT_FALSE(parse_range(wrong)) << wrong;
  }
}

TEST(AddressLimiter, ShowsMetricsOnlyToThisMachineAndToThoseNamed) {
  const Config config{.metrics_clients = "192.0.2.0/24"};
  const AddressLimiter limiter(config);
  EXPECT_TRUE(limiter.may_read_metrics({"127.0.0.1", "localhost:8080"}));
  EXPECT_TRUE(limiter.may_read_metrics({"::1", "[::1]:8080"}));
  EXPECT_TRUE(limiter.may_read_metrics({"192.0.2.7", "games.example"}));
  EXPECT_FALSE(limiter.may_read_metrics({"203.0.113.1", "localhost"}));
  EXPECT_FALSE(limiter.may_read_metrics({"127.0.0.1", "games.example"}));
  EXPECT_FALSE(limiter.may_read_metrics({.peer = "192.0.2.7", .has_proxy_header = true}));
}

TEST(AddressLimiter, CountsRequestsSocketsAndWrongCodesSeparately) {
  const Config config{.address_rate = 1};
  AddressLimiter limiter(config);
  for (int guess = 0; guess < 1'000; ++guess) limiter.count_wrong_code("school");
  EXPECT_FALSE(limiter.allow_code("school"));
  EXPECT_TRUE(limiter.allow_code("home"));
  EXPECT_TRUE(limiter.allow_request("school", 1U << 20U));
  EXPECT_FALSE(limiter.allow_request("school"));
  EXPECT_TRUE(limiter.allow_socket("school"));
}

TEST(AddressLimiter, BoundsTheWrongCodesOfAllAddressesTogether) {
  const Config config;
  AddressLimiter limiter(config);
  for (int guess = 0; guess < 20'000; ++guess) limiter.count_wrong_code(std::to_string(guess));
  EXPECT_FALSE(limiter.allow_code("one more"));
}

}  // namespace
}  // namespace ply::server
