#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "games/four-in-a-row/bot/bitboard.hpp"

namespace ply::four_in_a_row {

/// The solver's transposition table, which holds proven bounds. It stores whole keys, so a hit is
/// never false. It grows as it fills, so that an easy position need not clear a large table.
template <class Bits>
class SolverTable {
 public:
  struct Entry {
    Bits key = 0;  ///< No position has the key 0.
    std::int8_t at_least = std::numeric_limits<std::int8_t>::min();
    std::int8_t at_most = std::numeric_limits<std::int8_t>::max();
    std::uint8_t effort = 0;  ///< The logarithm of the nodes that the proof took.
  };

  /// `max_bytes` must be a power of two.
  explicit SolverTable(std::size_t max_bytes) : max_buckets_(max_bytes / sizeof(Bucket)) {}

  /// Returns the widest bounds if the position is not in the table.
  Entry find(Bits key) const {
    for (const Entry& entry : buckets_[slot(key)].entries) {
      if (entry.key == key) return entry;
    }
    return {.key = key};
  }

  void prefetch(Bits key) const { __builtin_prefetch(&buckets_[slot(key)]); }

  void store(const Entry& entry) {
    if (++stores_ > 2 * buckets_.size() && buckets_.size() < max_buckets_) grow();
    place(entry);
  }

 private:
  /// With narrow bits, a bucket is one cache line.
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries{};
  };

  static constexpr std::size_t initial_buckets = 128;

  std::size_t slot(Bits key) const { return hash_of(key) & (buckets_.size() - 1); }

  /// Replaces the entry of the same position, or else the one whose proof took the fewest nodes.
  void place(const Entry& entry) {
    auto& entries = buckets_[slot(entry.key)].entries;
    auto old = std::ranges::find(entries, entry.key, &Entry::key);
    if (old == entries.end()) old = std::ranges::min_element(entries, {}, &Entry::effort);
    *old = entry;
  }

  void grow() {
    std::vector<Bucket> old(std::min(4 * buckets_.size(), max_buckets_));
    old.swap(buckets_);
    for (const Bucket& bucket : old) {
      for (const Entry& entry : bucket.entries) {
        if (entry.key != 0) place(entry);
      }
    }
  }

  std::size_t max_buckets_;
  std::vector<Bucket> buckets_ = std::vector<Bucket>(initial_buckets);
  std::size_t stores_ = 0;
};

}  // namespace ply::four_in_a_row
