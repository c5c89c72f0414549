#include "engine/match/clocks.hpp"

#include <algorithm>

namespace ply {

int Clocks::move_time_ms(Seat seat) const {
  constexpr int moves_to_come = 30;
  return std::min(left_ms(seat) / moves_to_come + increment_ms_ / 2, left_ms(seat) / 4);
}

Expected<Clocks> Clocks::after(Seat actor, int spent, const std::optional<Ending>& ending,
                               const Turn& turn) const {
  const bool is_move = !ending;
  if (is_move && is_running(actor, turn) && spent > left_ms(actor)) return fail("out_of_time");

  Clocks next = *this;
  for (const Seat seat : turn.must.list()) {
    if (is_running(seat, turn)) next.left_ms_[seat] = std::max(left_ms(seat) - spent, 0);
  }
  if (ending && ending->is_departure(Cause::timed_out)) next.left_ms_[actor] = 0;
  if (!is_move || !turn.must.contains(actor)) return next;

  if (is_running(actor, turn) && last_mover_ != actor) {
    next.left_ms_[actor] = std::min(next.left_ms_[actor] + increment_ms_, TimeControl::max_ms);
  }
  next.started_.add(actor);
  next.last_mover_ = actor;
  return next;
}

}  // namespace ply
