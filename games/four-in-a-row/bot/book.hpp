#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/four-in-a-row/bot/solver.hpp"

namespace ply::four_in_a_row {

/// Proofs for positions of the 7×6 frame. Its text has a line for each: the moves that lead there
/// ("-" for none), the move to play, and the least and the most that the position is worth.
///
///   4453 2 -2 -2
///
/// A line also stands for every other way to its position, and for the mirror image.
class Book {
 public:
  /// The book that tools/four-in-a-row-book made.
  static const Book& shipped();

  static bool covers(const Rules& rules) { return rules.width() == 7 && rules.height() == 6; }

  /// Nothing if a line is not as `line` writes it.
  static std::optional<Book> parse(std::string_view text);

  static std::string line(std::string_view moves, const Proof& proof);

  /// The same for a position and its mirror image, and for no other.
  static std::uint64_t key(const State& state);

  /// The state must be one of a frame that the book covers.
  std::optional<Proof> find(const State& state) const;

  std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    std::uint64_t key;
    Proof proof;  ///< Of the image whose key this is.
  };

  std::vector<Entry> entries_;  ///< By key.
};

}  // namespace ply::four_in_a_row
