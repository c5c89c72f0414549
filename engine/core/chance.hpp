#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ply {

/// One thing that chance may do. Its likelihood is its share of the sum of the weights.
template <class Move>
struct Outcome {
  Move move{};
  int weight = 1;
};

/// The 256 random bits that the host supplies each time chance acts, which is called a draw. The
/// engine has no source of dice itself.
using RandomBits = std::array<std::uint8_t, 32>;

/// The outcome that a draw selects. The bits are read as one big-endian number, modulo the sum
/// of the weights, so no likelihood is off by as much as 2^-224. `outcomes` must not be empty.
template <class Move>
const Move& outcome_of(const RandomBits& draw, const std::vector<Outcome<Move>>& outcomes) {
  std::int64_t total = 0;
  for (const auto& outcome : outcomes) total += outcome.weight;

  std::int64_t ticket = 0;
  for (const std::uint8_t byte : draw) ticket = (ticket * 256 + byte) % total;

  std::size_t index = 0;
  while (ticket >= outcomes[index].weight) ticket -= outcomes[index++].weight;
  return outcomes[index].move;
}

}  // namespace ply
