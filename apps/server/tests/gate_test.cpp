#include "apps/server/net/gate.hpp"

#include <gtest/gtest.h>

namespace ply::server {
namespace {

TEST(Gate, BelievesAForwardedAddressOnlyFromAProxy) {
  const Config config{.trusted_proxies = "192.0.2.50"};
  const Gate gate(config);
  const std::string school = gate.address_of("192.0.2.1", "");
  EXPECT_NE(school, "");
  EXPECT_EQ(gate.address_of("192.0.2.1", "192.0.2.2"), school);
  EXPECT_EQ(gate.address_of("192.0.2.50", "192.0.2.2, 192.0.2.1"), school);
  EXPECT_EQ(gate.address_of("127.0.0.1", "192.0.2.1, 192.0.2.50"), school);
}

TEST(Gate, ExemptsOnlyADirectClientOnLoopback) {
  const Config config;
  const Gate gate(config);
  for (const char* peer : {"127.0.0.1", "::1", "::ffff:127.0.0.1"}) {
    EXPECT_EQ(gate.address_of(peer, ""), "");
    EXPECT_NE(gate.address_of(peer, "127.0.0.1"), "");
  }
}

TEST(Gate, CountsAnIpv6NetworkAsOneAddress) {
  const Config config;
  const Gate gate(config);
  EXPECT_EQ(gate.address_of("2001:db8::1", ""), gate.address_of("2001:db8::2:2", ""));
  EXPECT_NE(gate.address_of("2001:db8::1", ""), gate.address_of("2001:db8:0:1::1", ""));
}

}  // namespace
}  // namespace ply::server
