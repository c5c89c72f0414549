// Going to jail, and the three ways out.

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

void Referee::send_to_jail(std::string_view type) {
  events_.emit(Moved{type, game_.mover, mover().space, jail_space, at(jail_space).name});
  mover().space = jail_space;
  mover().is_jailed = true;
  game_.stage = Stage::turn_over;
}

void Referee::try_for_double(bool is_double) {
  if (is_double) {
    // It is not counted among the turn's doubles, so it earns no second roll.
    release("freed_by_double");
    walk_by_dice();
  } else if (++mover().misses < tries_in_jail) {
    events_.emit(SeatEvent{"stayed_in_jail", game_.mover});
    game_.stage = Stage::moved;
  } else {
    game_.stage = Stage::leaving_jail;
    charge({game_.mover, {}, town().fine, "paid_fine"});
  }
}

void Referee::release(std::string_view type) {
  mover().is_jailed = false;
  mover().misses = 0;
  events_.emit(SeatEvent{type, game_.mover});
}

void Referee::pay_fine() {
  pay({game_.mover, {}, town().fine, "paid_fine"});
  release("freed_by_fine");
  begin_rolling();
}

void Referee::use_card() {
  return_release(game_.mover, mover().assets.releases.first());
  release("freed_by_card");
  begin_rolling();
}

}  // namespace ply::estates
