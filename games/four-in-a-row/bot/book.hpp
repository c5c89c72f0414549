#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/four-in-a-row/bot/solver.hpp"

namespace ply::four_in_a_row {

/// `Book::scores` has every position with at most this many discs.
inline constexpr int scored_discs = 5;

/// An opening book of the 7×6 board. Its text has a line for each position: the moves that lead
/// there ("-" for none), the move to play, and the lower and upper bounds of the score.
///
///   4453 2 -2 -2
///
/// A line also covers the transpositions of its position, and the mirror image.
class Book {
 public:
  // tools/four-in-a-row-book made these two.
  /// The moves of the perfect level.
  static const Book& shipped();
  /// The exact score of every position of the first plies.
  static const Book& scores();

  static bool covers(const Rules& rules) { return rules.width() == 7 && rules.height() == 6; }

  /// Returns nothing if a line is not in the form that `line` writes.
  static std::optional<Book> parse(std::string_view text);

  static std::string line(std::string_view moves, const Proof& proof);

  /// A key that a position shares with its mirror image, and with no other position.
  static std::uint64_t key(const State& state);

  /// The state must be on a board that the book covers.
  std::optional<Proof> find(const State& state) const;

  std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    std::uint64_t key;
    Proof proof;  ///< For the orientation that has this key.
  };

  std::vector<Entry> entries_;  ///< Sorted by key.
};

}  // namespace ply::four_in_a_row
