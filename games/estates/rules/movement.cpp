// Rolling, walking and landing.

#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

void MoveApplier::roll(Dice dice) {
  const bool is_double = dice[0] == dice[1];
  state_.dice = dice;
  state_.last_card.reset();
  events_.emit(Rolled{is_double ? "rolled_double" : "rolled", state_.mover, dice[0], dice[1],
                      dice[0] + dice[1]});
  if (mover().is_jailed) return try_for_double(is_double);

  state_.doubles = is_double ? state_.doubles + 1 : 0;
  if (state_.doubles == doubles_to_jail) return send_to_jail("jailed_for_doubles");
  walk_by_dice();
}

void MoveApplier::walk_by_dice() {
  walk_forward((*state_.dice)[0] + (*state_.dice)[1]);
}

void MoveApplier::walk_forward(int steps, int rent_times) {
  const bool reaches_start = mover().space + steps >= space_count;
  step_along(steps, 1);
  if (reaches_start) {
    mover().has_lapped = true;
    const bool is_doubled = house().double_salary && mover().space == start_space;
    transfer("salary", {}, state_.mover, town().salary * (is_doubled ? 2 : 1));
  }
  land(rent_times);
}

void MoveApplier::walk_back(int steps) {
  step_along(steps, -1);
  land(1);
}

void MoveApplier::step_along(int steps, int direction) {
  const int from = mover().space;
  const auto space_after = [&](int step) {
    return (from + space_count + direction * step) % space_count;
  };
  const int to = space_after(steps);
  mover().space = to;
  if (!events_.wanted()) return;

  Moved moved{direction < 0 ? "walked_back" : "walked", state_.mover, from, to, at(to).name};
  if (to == jail_space && direction > 0) moved.type = "visited_jail";
  for (int step = 1; step <= steps; ++step) moved.path.push_back(space_after(step));
  events_.emit(std::move(moved));
}

void MoveApplier::land(int rent_times) {
  const Space& space = at(mover().space);
  state_.stage = Stage::moved;
  if (space.is_deed()) return land_on_deed(rent_times);
  switch (space.kind) {
    case Kind::tax:
      return charge({state_.mover, {}, space.tax, "paid_tax", mover().space});
    case Kind::card:
      state_.stage = Stage::drawing;
      return;
    case Kind::go_to_jail:
      return send_to_jail("jailed");
    case Kind::rest:
      return transfer("won_pot", {}, state_.mover, std::exchange(state_.pot, 0));
    default:
      return;
  }
}

}  // namespace ply::estates
