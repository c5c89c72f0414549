#pragma once

#include <cstdint>

#include "engine/core/turn.hpp"

namespace ply {

/// A way in which a game stops, or a seat drops out of it, without a move. The rules may refuse an
/// ending (see `EndingGame`), and they decide the result of a departure.
struct Ending {
  enum class Kind : std::uint8_t {
    departure,       ///< One seat resigns, runs out of time or is absent. The others may play on.
    agreement,       ///< Both seats of a game of two agree to a draw.
    abort,           ///< The game is called off, and nobody gets a place.
    double_forfeit,  ///< Every seat loses.
    adjudication,    ///< Someone outside the game gives the result, such as an arbiter or a file.
  };

  Kind kind = Kind::departure;
  Seat seat = 0;                  ///< The seat that departs, or that was the last to agree.
  Cause cause = Cause::resigned;  ///< Only for a departure.
  Ranks ranks{};                  ///< Only for an adjudication.

  static constexpr Ending departure(Seat seat, Cause cause) {
    return {.kind = Kind::departure, .seat = seat, .cause = cause};
  }
  static constexpr Ending agreement(Seat seat = 0) {
    return {.kind = Kind::agreement, .seat = seat};
  }
  static constexpr Ending abort() { return {.kind = Kind::abort}; }
  static constexpr Ending double_forfeit() { return {.kind = Kind::double_forfeit}; }
  static constexpr Ending adjudication(const Ranks& ranks) {
    return {.kind = Kind::adjudication, .ranks = ranks};
  }

  constexpr bool is_departure(Cause by) const { return kind == Kind::departure && cause == by; }

  /// The result in a game of so many seats, unless the rules change it.
  constexpr Result default_result(int seats) const {
    const auto all_ranked = [seats](int rank) {
      Ranks all{};
      for (Seat each = 0; each < seats; ++each) all[each] = rank;
      return all;
    };
    switch (kind) {
      case Kind::departure: {
        Result result{all_ranked(1), cause_code(cause)};
        result.ranks[seat] = seats;
        return result;
      }
      case Kind::agreement:
        return {all_ranked(1), "agreed"};
      case Kind::abort:
        return {all_ranked(0), "aborted"};
      case Kind::double_forfeit:
        return {all_ranked(seats), "double_forfeit"};
      case Kind::adjudication:
        break;
    }
    return {ranks, "adjudicated"};
  }

  constexpr bool operator==(const Ending&) const = default;
};

}  // namespace ply
