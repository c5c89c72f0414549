#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "engine/search/score.hpp"

namespace ply {

/// Stores the results of searches by position key. It starts small and doubles as it fills, so that
/// a short search need not clear a large table.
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

    /// True if this entry makes a search with this window unnecessary.
    bool gives_cutoff(Score alpha, Score beta, Score score_from_root) const {
      return bound == Bound::exact || (bound == Bound::at_least && score_from_root >= beta) ||
             (bound == Bound::at_most && score_from_root <= alpha);
    }
  };

  /// The most entries that fit, as a power of two.
  static std::size_t entries_in(std::size_t bytes) {
    return std::bit_floor(std::max<std::size_t>(bytes / sizeof(Entry), 1));
  }

  /// `max_entries` must be a power of two.
  explicit TranspositionTable(std::size_t max_entries)
      : max_entries_(max_entries), entries_(std::min(max_entries, initial_size)) {}

  /// The pointer is valid until the next `store`.
  const Entry* find(std::uint64_t key) const {
    const Entry& entry = entries_[slot(key)];
    return entry.bound != Bound::none && entry.key == key ? &entry : nullptr;
  }

  void store(const Entry& entry) {
    if (++stores_ > entries_.size() / 2 && entries_.size() < max_entries_) grow();
    entries_[slot(entry.key)] = entry;
  }

 private:
  static constexpr std::size_t initial_size = 256;

  std::size_t slot(std::uint64_t key) const { return key & (entries_.size() - 1); }

  void grow() {
    std::vector<Entry> old(2 * entries_.size());
    old.swap(entries_);
    for (const Entry& entry : old) {
      if (entry.bound != Bound::none) entries_[slot(entry.key)] = entry;
    }
  }

  std::size_t max_entries_;
  std::vector<Entry> entries_;
  std::size_t stores_ = 0;
};

}  // namespace ply
