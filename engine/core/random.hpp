#pragma once

#include <cstdint>
#include <utility>

namespace ply {

/// Spreads every bit of `value` over the result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31U);
}

/// A seeded generator for bots and tests. Unlike the standard distributions it gives the same
/// numbers on every platform. Dice never come from here: see chance.hpp.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15ULL;
    return scramble(state_);
  }

  /// From 0 to `bound` - 1. `bound` must be positive.
  constexpr int below(int bound) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  constexpr bool percent(int likelihood) { return below(100) < likelihood; }

  /// One of `choices`, which must not be empty.
  template <class Choices>
  constexpr auto pick(const Choices& choices) {
    return choices[below(static_cast<int>(choices.size()))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ply
