#pragma once

#include <array>
#include <optional>

#include "engine/core/ending.hpp"
#include "engine/core/turn.hpp"
#include "engine/match/record.hpp"

namespace ply {

/// The time that each seat has left after some entry. Time comes only from the entries, so a log
/// gives the same clocks anywhere.
///
/// A seat's clock runs while it must act, from its second decision on. It gains the increment once
/// for each run of its entries, so that a roll and a move count as one turn.
class Clocks {
 public:
  explicit Clocks(const TimeControl& control) : increment_ms_(control.increment_ms) {
    left_ms_.fill(control.start_ms);
  }

  int left_ms(Seat seat) const { return left_ms_[seat]; }
  bool is_running(Seat seat, const Turn& turn) const {
    return turn.must.contains(seat) && started_.contains(seat);
  }

  /// How long a bot should think at most.
  int move_time_ms(Seat seat) const;

  /// The clocks after a seat's entry that was made at `turn`. A move that took more than its seat
  /// had is refused, and the host must enter `time-out` instead.
  Expected<Clocks> after(Seat actor, int spent, const std::optional<Ending>& ending,
                         const Turn& turn) const;

 private:
  std::array<int, max_seats> left_ms_{};
  int increment_ms_;
  SeatSet started_{};
  std::optional<Seat> last_mover_{};
};

}  // namespace ply
