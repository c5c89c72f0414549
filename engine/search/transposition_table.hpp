#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"

namespace ply {

/// What searches have found out about positions, by key. It starts small and doubles as it fills,
/// so that a short search does not pay for clearing a large table.
template <class Move>
class TranspositionTable {
 public:
  enum class Bound : std::uint8_t { none, at_least, at_most, exact };

  struct Entry {
    std::uint64_t key = 0;
    std::int16_t score = 0;  ///< Forced results count from the entry's own position.
    std::uint8_t depth = 0;
    Bound bound = Bound::none;
    Move best{};

    /// Whether the score answers a search with this window.
    bool settles(Score alpha, Score beta, Score seen_as) const {
      return bound == Bound::exact || (bound == Bound::at_least && seen_as >= beta) ||
             (bound == Bound::at_most && seen_as <= alpha);
    }
  };

  /// The most entries that fit, as a power of two.
  static std::size_t entries_in(std::size_t bytes) {
    return std::bit_floor(std::max<std::size_t>(bytes / sizeof(Entry), 1));
  }

  /// `most_entries` must be a power of two.
  explicit TranspositionTable(std::size_t most_entries)
      : most_entries_(most_entries), entries_(std::min(most_entries, first_size)) {}

  /// The pointer lasts until the next `store`.
  const Entry* find(std::uint64_t key) const {
    const Entry& entry = entries_[slot(key)];
    return entry.bound != Bound::none && entry.key == key ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    if (++stores_ > entries_.size() / 2 && entries_.size() < most_entries_) grow();
    entries_[slot(entry.key)] = entry;
  }

 private:
  static constexpr std::size_t first_size = 256;

  std::size_t slot(std::uint64_t key) const { return key & (entries_.size() - 1); }

  void grow() {
    std::vector<Entry> old(2 * entries_.size());
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.bound != Bound::none) entries_[slot(entry.key)] = entry;
    }
  }

  std::size_t most_entries_;
  std::vector<Entry> entries_;
  std::size_t stores_ = 0;
};

}  // namespace ply
