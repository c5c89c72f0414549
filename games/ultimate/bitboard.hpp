#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace ply::ultimate {

/// A set of places in a square of three by three, one bit each: the cells of a small board, or the
/// small boards of the large one.
///
///   6 7 8
///   3 4 5
///   0 1 2
using Bitboard = std::uint16_t;

inline constexpr Bitboard all_places = 0777;

/// Each octal digit is a row.
inline constexpr std::array<Bitboard, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Bitboard only(int place) {
  return static_cast<Bitboard>(1U << place);
}

constexpr bool contains(Bitboard set, int place) {
  return (set & only(place)) != 0;
}

constexpr Bitboard all_but(Bitboard set) {
  return all_places ^ set;
}

/// Precomputed properties of a set. The struct's size is a power of two, so that one shift finds it
/// in the table.
struct alignas(16) Pattern {
  Bitboard completing = 0;  ///< The places that would complete a line.
  bool has_line = false;
  std::uint8_t size = 0;
  std::array<std::uint8_t, 9> places{};  ///< The first `size` are its members, lowest first.
};

inline constexpr auto patterns = [] {
  std::array<Pattern, all_places + 1> table{};
  for (int set = 0; set <= all_places; ++set) {
    Pattern& pattern = table[set];
    for (std::uint8_t place = 0; place < 9; ++place) {
      if (contains(set, place)) pattern.places[pattern.size++] = place;
    }
    for (const Bitboard line : lines) {
      const int missing = line & ~set;
      if (missing == 0) pattern.has_line = true;
      if ((missing & (missing - 1)) == 0) pattern.completing |= missing;
    }
  }
  return table;
}();

constexpr bool has_line(Bitboard set) {
  return patterns[set].has_line;
}

constexpr int size_of(Bitboard set) {
  return patterns[set].size;
}

/// The members of a set, lowest first.
constexpr std::span<const std::uint8_t> places_of(Bitboard set) {
  return {patterns[set].places.data(), patterns[set].size};
}

}  // namespace ply::ultimate
