#include "engine/match/clocks.hpp"

#include <algorithm>

namespace ply {

Clocks::Clocks(std::span<const TimeControl> controls) {
  std::ranges::transform(controls, seats_.begin(), [](const TimeControl& control) {
    return SeatClock{control.start_ms, control.delay_ms, control.increment_ms, control.delay_ms};
  });
}

void Clocks::SeatClock::charge(int spent_ms) {
  const int free_ms = std::min(spent_ms, delay_left_ms);
  delay_left_ms -= free_ms;
  left_ms = std::max(left_ms - (spent_ms - free_ms), 0);
}

int Clocks::move_time_ms(Seat seat) const {
  constexpr int moves_to_come = 30;
  const SeatClock& clock = seats_[seat];
  return std::min(clock.left_ms / moves_to_come + clock.increment_ms / 2, clock.left_ms / 4) +
         clock.delay_left_ms / 2;
}

Expected<Clocks> Clocks::after(Seat actor, int spent, const std::optional<Ending>& ending,
                               const Turn& turn) const {
  const bool is_move = !ending;
  if (is_move && is_running(actor, turn) && spent > allowed_ms(actor)) return fail("out_of_time");

  Clocks next = *this;
  for (const Seat seat : turn.must.list()) {
    if (is_running(seat, turn)) next.seats_[seat].charge(spent);
  }
  SeatClock& own = next.seats_[actor];
  if (ending && ending->is_departure(Cause::timed_out)) own.left_ms = 0;
  if (!is_move || !turn.must.contains(actor)) return next;

  if (is_running(actor, turn) && last_mover_ != actor) {
    own.left_ms = std::min(own.left_ms + own.increment_ms, TimeControl::max_ms);
  }
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (!turn.must.contains(seat)) next.seats_[seat].delay_left_ms = seats_[seat].delay_ms;
  }
  next.started_.add(actor);
  next.last_mover_ = actor;
  return next;
}

}  // namespace ply
