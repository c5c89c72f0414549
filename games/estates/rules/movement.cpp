// Rolling, walking and landing.

#include "games/estates/rules/referee.hpp"

namespace ply::estates {

void Referee::roll(Dice dice) {
  const bool is_double = dice[0] == dice[1];
  game_.dice = dice;
  game_.last_card.reset();
  events_.emit(Rolled{is_double ? "rolled_double" : "rolled", game_.mover, dice[0], dice[1],
                      dice[0] + dice[1]});
  if (mover().is_jailed) return try_for_double(is_double);

  game_.doubles = is_double ? game_.doubles + 1 : 0;
  if (game_.doubles == doubles_to_jail) return send_to_jail("jailed_for_doubles");
  walk_by_dice();
}

void Referee::walk_by_dice() {
  walk_forward((*game_.dice)[0] + (*game_.dice)[1]);
}

void Referee::walk_forward(int steps, int rent_times) {
  const bool reaches_start = mover().space + steps >= space_count;
  step_along(steps, 1);
  if (reaches_start) {
    mover().has_lapped = true;
    const bool is_doubled = house().double_salary && mover().space == start_space;
    transfer("salary", {}, game_.mover, town().salary * (is_doubled ? 2 : 1));
  }
  land(rent_times);
}

void Referee::walk_back(int steps) {
  step_along(steps, -1);
  land(1);
}

void Referee::step_along(int steps, int direction) {
  const int from = mover().space;
  const auto space_after = [&](int step) {
    return (from + space_count + direction * step) % space_count;
  };
  const int to = space_after(steps);
  mover().space = to;
  if (!events_.wanted()) return;

  Moved moved{direction < 0 ? "walked_back" : "walked", game_.mover, from, to, at(to).name};
  if (to == jail_space && direction > 0) moved.type = "visited_jail";
  for (int step = 1; step <= steps; ++step) moved.path.push_back(space_after(step));
  events_.emit(std::move(moved));
}

void Referee::land(int rent_times) {
  const Space& space = at(mover().space);
  game_.stage = Stage::moved;
  if (space.is_deed()) return land_on_deed(rent_times);
  switch (space.kind) {
    case Kind::tax:
      return charge({game_.mover, {}, space.tax, "paid_tax", mover().space});
    case Kind::card:
      game_.stage = Stage::drawing;
      return;
    case Kind::go_to_jail:
      return send_to_jail("jailed");
    case Kind::rest:
      return transfer("won_pot", {}, game_.mover, std::exchange(game_.pot, 0));
    default:
      return;
  }
}

}  // namespace ply::estates
