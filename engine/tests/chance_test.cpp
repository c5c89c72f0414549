#include "engine/core/chance.hpp"

#include <gmock/gmock.h>

#include "engine/core/random.hpp"

namespace ply::testing {
namespace {

std::vector<Outcome<int>> equal_outcomes(int count) {
  std::vector<Outcome<int>> outcomes(count);
  for (int face = 0; face < count; ++face) outcomes[face].move = face;
  return outcomes;
}

TEST(Chance, ConsecutiveDrawsGiveEachOutcomeExactlyItsWeight) {
  const std::vector<Outcome<int>> outcomes{{0, 1}, {1, 0}, {2, 4}, {3, 2}};
  RandomBits draw{};
  draw.fill(0xA7);
  std::array<int, 4> counts{};
  for (int low = 0; low < 7'000; ++low) {
    draw[30] = static_cast<std::uint8_t>(low / 256);
    draw[31] = static_cast<std::uint8_t>(low % 256);
    ++counts[outcome_of(draw, outcomes)];
  }
  EXPECT_THAT(counts, ::testing::ElementsAre(1'000, 0, 4'000, 2'000));
}

TEST(Chance, DrawIsOneBigEndianNumber) {
  const auto outcomes = equal_outcomes(1'000);
  RandomBits draw{};
  draw[0] = 1;  // 2^248 ends in 656.
  EXPECT_EQ(outcome_of(draw, outcomes), 656);
  draw.fill(0xFF);  // 2^256 - 1 ends in 935.
  EXPECT_EQ(outcome_of(draw, outcomes), 935);
}

TEST(Chance, LargeWeightsDoNotOverflow) {
  const std::vector<Outcome<int>> outcomes{{0, 1 << 30}, {1, 1 << 30}, {2, 1 << 30}, {3, 1 << 30}};
  RandomBits draw{};
  draw.fill(0xFF);
  EXPECT_EQ(outcome_of(draw, outcomes), 3);
}

TEST(Random, GivesSplitMix64OnEveryPlatform) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFULL);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4ULL);
}

}  // namespace
}  // namespace ply::testing
