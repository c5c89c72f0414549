#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
#include <span>

#include "engine/search/score.hpp"
#include "games/chess/board/move.hpp"

namespace ply::chess {

enum class Bound : std::uint8_t { none, at_least, at_most, exact };

/// An entry has eight bytes, so that it can be read and written atomically.
struct TableEntry {
  BoardMove best{};
  std::int16_t score = 0;  ///< A mate score counts plies from the entry's own position.
  std::int16_t evaluation = -infinite_score;
  std::uint8_t depth : 7 = 0;
  bool was_pv : 1 = false;
  std::uint8_t bound_bits : 2 = 0;
  std::uint8_t age : 6 = 0;

  Bound bound() const { return static_cast<Bound>(bound_bits); }

  /// True if the score gives a cutoff for a search with this window.
  bool gives_cutoff(Score alpha, Score beta) const {
    return bound() == Bound::exact || (bound() == Bound::at_least && score >= beta) ||
           (bound() == Bound::at_most && score <= alpha);
  }
};

/// A transposition table that threads share without locks. A slot holds an entry and its key XOR
/// that entry, so a slot that two threads wrote at once matches no key.
class SharedTranspositionTable {
 public:
  using Entry = TableEntry;

  explicit SharedTranspositionTable(std::size_t max_bytes)
      : max_buckets_(std::bit_floor(std::max<std::size_t>(max_bytes / sizeof(Bucket), 1))) {
    allocate(1);
  }

  /// One thread must call this before each search. The table grows only to the size that its
  /// longest search could fill, so that a short search does not pay for clearing it. Growing
  /// empties it.
  void prepare(std::int64_t nodes) {
    age_ = (age_ + 1) % ages;
    const auto useful = std::bit_ceil(static_cast<std::uint64_t>(nodes / 2 + 1));
    const auto wanted = static_cast<std::size_t>(std::min<std::uint64_t>(useful, max_buckets_));
    if (wanted <= last_bucket_ + 1) return;
    if (wanted > buckets_.size()) {
      allocate(wanted);
    } else {
      clear(buckets_.first(last_bucket_ + 1));
    }
    last_bucket_ = std::min(wanted, buckets_.size()) - 1;
  }

  /// Allocates the whole table now, so that no search has to wait for the system to provide memory.
  void reserve() {
    if (buckets_.size() == max_buckets_) return;
    allocate(max_buckets_);
    clear(buckets_);
  }

  /// The table's largest size. It is less than was asked for if the system has refused that much.
  std::size_t max_bytes() const { return max_buckets_ * sizeof(Bucket); }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&buckets_[key & last_bucket_]); }

  /// Returns an entry with `Bound::none` if the position is not in the table.
  Entry find(std::uint64_t key) const {
    for (const Slot& slot : buckets_[key & last_bucket_].slots) {
      const std::uint64_t bits = slot.entry.load(std::memory_order_relaxed);
      if ((slot.check.load(std::memory_order_relaxed) ^ bits) == key)
        return std::bit_cast<Entry>(bits);
    }
    return {};
  }

  /// Replaces the entry for the same position, unless that was searched much deeper. If there is
  /// none, it replaces the bucket's shallowest and oldest entry.
  void store(std::uint64_t key, Entry entry) {
    auto& slots = buckets_[key & last_bucket_].slots;
    Slot* target = slots.data();
    int lowest_value = std::numeric_limits<int>::max();
    for (Slot& slot : slots) {
      const std::uint64_t bits = slot.entry.load(std::memory_order_relaxed);
      const auto old = std::bit_cast<Entry>(bits);
      if ((slot.check.load(std::memory_order_relaxed) ^ bits) == key) {
        if (old.depth > entry.depth + 3 && entry.bound() != Bound::exact && old.age == age_) return;
        if (!entry.best) entry.best = old.best;
        target = &slot;
        break;
      }
      const int value = bits == 0 ? -ages * 4 : old.depth - 4 * ((age_ + ages - old.age) % ages);
      target = value < lowest_value ? &slot : target;
      lowest_value = std::min(lowest_value, value);
    }
    entry.age = age_ % ages;
    const auto bits = std::bit_cast<std::uint64_t>(entry);
    target->entry.store(bits, std::memory_order_relaxed);
    target->check.store(key ^ bits, std::memory_order_relaxed);
  }

 private:
  struct Slot {
    std::atomic<std::uint64_t> check;
    std::atomic<std::uint64_t> entry;
  };

  /// A bucket fills one cache line.
  struct alignas(64) Bucket {
    std::array<Slot, 4> slots{};
  };

  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  static constexpr int ages = 64;

  /// `calloc` reports a failure without an exception, and gets large blocks already zeroed.
  void allocate(std::size_t count) {
    memory_.reset();
    std::size_t bytes = 0;
    while (true) {
      bytes = (count + 1) * sizeof(Bucket);
      memory_.reset(std::calloc(bytes, 1));
      if (memory_) break;
      if (count == 1) std::abort();
      count /= 2;
      max_buckets_ = count;
    }
    void* start = memory_.get();
    std::align(alignof(Bucket), count * sizeof(Bucket), start, bytes);
    buckets_ = {static_cast<Bucket*>(start), count};
    last_bucket_ = 0;
  }

  static void clear(std::span<Bucket> buckets) {
    for (Bucket& bucket : buckets) {
      for (Slot& slot : bucket.slots) {
        slot.check.store(0, std::memory_order_relaxed);
        slot.entry.store(0, std::memory_order_relaxed);
      }
    }
  }

  std::size_t max_buckets_;
  std::unique_ptr<void, Free> memory_;
  std::span<Bucket> buckets_;  ///< The buckets after `last_bucket_` are empty and not in use yet.
  std::size_t last_bucket_ = 0;
  int age_ = 0;
};

}  // namespace ply::chess
