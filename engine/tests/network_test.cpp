#include "engine/search/network.hpp"

#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "engine/search/vectors.hpp"

namespace ply::testing {
namespace {

using SmallNet = Network<3, 16, 2>;

TEST(Network, ClipsAndSquaresEachSumAndWeighsItByTheHead) {
  SmallNet network;
  const SmallNet::Sums sums{{hidden_unit, 3 * hidden_unit, -hidden_unit}};
  network[SmallNet::head_row(0, 0)] = {{head_unit, head_unit, head_unit}};
  network[SmallNet::head_row(1, 0)] = {{-head_unit}};
  EXPECT_EQ(network.logit(0, {&sums}), 2 * logit_unit);
  EXPECT_EQ(network.logit(1, {&sums}), -logit_unit);
  const SmallNet::Sums half{{hidden_unit / 2}};
  EXPECT_NEAR(network.logit(0, {&half}), logit_unit / 4.0, 5);
}

TEST(Network, NoWeightInRangeOverflows) {
  Random random(1);
  for (int attempt = 0; attempt < 100; ++attempt) {
    Row<64> sums{};
    Row<64> weights{};
    int expected = 0;
    for (int lane = 0; lane < 64; ++lane) {
      const int sum = random.below(600) - 200;
      const int weight = random.percent(50) ? largest_weight : -largest_weight;
      sums.lanes[lane] = static_cast<std::int16_t>(sum);
      weights.lanes[lane] = static_cast<std::int16_t>(weight);
      expected += weight * std::clamp(sum, 0, hidden_unit) * std::clamp(sum, 0, hidden_unit);
    }
    EXPECT_EQ(weighted_squares(sums, weights), expected);
    EXPECT_EQ(vectorised([&] { return weighted_squares(sums, weights); }), expected);
  }
}

TEST(Network, TextRoundTripsAndAnotherShapeOrRangeIsRefused) {
  SmallNet network;
  network[2].lanes[5] = -largest_weight;
  EXPECT_EQ(SmallNet::parse(network.text()).value_or(SmallNet())[2], network[2]);
  EXPECT_FALSE((SmallNet::parse(Network<4, 16, 2>().text())));
  EXPECT_FALSE((SmallNet::parse(Network<3, 32, 2>().text())));
  network[2].lanes[5] = largest_weight + 1;
  EXPECT_FALSE(SmallNet::parse(network.text()));
}

}  // namespace
}  // namespace ply::testing
