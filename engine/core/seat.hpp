#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace ply {

/// A place at the table, counted from 0. A seat is not a colour, and seats need not alternate.
using Seat = int;

/// Whoever makes an entry in the log: a seat, or `chance_actor`.
using Actor = int;

inline constexpr Actor chance_actor = -1;
inline constexpr int max_seats = 6;

class SeatSet {
 public:
  static constexpr SeatSet only(Seat seat) {
    SeatSet set;
    set.add(seat);
    return set;
  }

  constexpr void add(Seat seat) { bits_ |= bit(seat); }
  constexpr void remove(Seat seat) { bits_ &= ~bit(seat); }

  constexpr bool contains(Seat seat) const {
    return seat >= 0 && seat < max_seats && (bits_ & bit(seat)) != 0;
  }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }

  /// The lowest seat. The set must not be empty.
  constexpr Seat first() const { return std::countr_zero(bits_); }

  std::vector<Seat> list() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < max_seats; ++seat) {
      if (contains(seat)) seats.push_back(seat);
    }
    return seats;
  }

  constexpr bool operator==(const SeatSet&) const = default;

 private:
  static constexpr std::uint8_t bit(Seat seat) { return static_cast<std::uint8_t>(1U << seat); }

  std::uint8_t bits_ = 0;
};

}  // namespace ply
