#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/core/ending.hpp"
#include "engine/core/turn.hpp"
#include "engine/match/time_control.hpp"

namespace ply {

/// The time that each seat has left after some entry. Time comes only from the entries, so a log
/// gives the same clocks anywhere.
///
/// A seat's clock runs while it must act, from its second decision on. It gets its increment or its
/// delay once for each run of its entries, so that a roll and a move count as one turn.
class Clocks {
 public:
  /// Takes a clock for each seat.
  explicit Clocks(std::span<const TimeControl> controls);

  int left_ms(Seat seat) const { return seats_[seat].left_ms; }
  /// What remains of the seat's delay in its present turn.
  int delay_left_ms(Seat seat) const { return seats_[seat].delay_left_ms; }
  /// How long the seat may take before its flag falls.
  int allowed_ms(Seat seat) const { return left_ms(seat) + delay_left_ms(seat); }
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
  struct SeatClock {
    void charge(int spent_ms);

    int left_ms = 0;
    int delay_left_ms = 0;
    int increment_ms = 0;
    int delay_ms = 0;
  };

  std::array<SeatClock, max_seats> seats_{};
  SeatSet started_{};
  std::optional<Seat> last_mover_{};
};

}  // namespace ply
