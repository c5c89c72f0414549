// Going to jail, and the three ways out.

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

void MoveApplier::send_to_jail(std::string_view type) {
  events_.emit(Moved{type, state_.mover, mover().space, jail_space, at(jail_space).name});
  mover().space = jail_space;
  mover().is_jailed = true;
  state_.stage = Stage::turn_over;
}

void MoveApplier::try_for_double(bool is_double) {
  if (is_double) {
    // It is not counted among the turn's doubles, so it earns no second roll.
    release("freed_by_double");
    walk_by_dice();
  } else if (++mover().misses < tries_in_jail) {
    events_.emit(SeatEvent{"stayed_in_jail", state_.mover});
    state_.stage = Stage::moved;
  } else {
    state_.stage = Stage::leaving_jail;
    charge({state_.mover, {}, town().fine, "paid_fine"});
  }
}

void MoveApplier::release(std::string_view type) {
  mover().is_jailed = false;
  mover().misses = 0;
  events_.emit(SeatEvent{type, state_.mover});
}

void MoveApplier::pay_fine() {
  pay({state_.mover, {}, town().fine, "paid_fine"});
  release("freed_by_fine");
  begin_rolling();
}

void MoveApplier::use_card() {
  return_release(state_.mover, mover().assets.releases.first());
  release("freed_by_card");
  begin_rolling();
}

}  // namespace ply::estates
