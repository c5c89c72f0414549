#include "games/estates/rules/move_applier.hpp"

namespace ply::estates {

void Rules::apply(State& state, Actor actor, const Move& move, Events<Event>& events) const {
  MoveApplier(*this, state, events).play(actor, move);
}

void Rules::forfeit(State& state, Seat seat, Cause cause, Events<Event>& events) const {
  MoveApplier(*this, state, events).forfeit(seat, cause);
}

void MoveApplier::play(Actor actor, const Move& move) {
  dispatch(actor, move);
  while (advance()) {
  }
}

void MoveApplier::forfeit(Seat seat, Cause cause) {
  state_.players[seat].departure = cause;
  go_bankrupt(seat);
  if (state_.playing.size() == 1) finish(cause_code(cause));
  while (advance()) {
  }
}

void MoveApplier::dispatch(Actor actor, const Move& move) {
  switch (move.action) {
    case Action::roll:
      return begin_rolling();
    case Action::end:
      return pass_turn();
    case Action::pay_fine:
      return pay_fine();
    case Action::use_card:
      return use_card();
    case Action::buy:
      state_.stage = Stage::moved;
      return acquire("bought", actor, mover().space, at(mover().space).price);
    case Action::decline:
      if (!state_.offer) return leave_unbought("declined");
      events_.emit(SeatEvent{"offer_declined", actor});
      return refuse_offer();
    case Action::pass:
      return drop_out("passed", actor);
    case Action::keep:
      return keep_mortgages(actor);
    case Action::bankrupt:
      return go_bankrupt(actor);
    case Action::build:
      return build(actor, move.number);
    case Action::sell:
      return sell(actor, move.number);
    case Action::sell_all:
      return sell_all(actor, at(move.number).family);
    case Action::mortgage:
      return mortgage(actor, move.number);
    case Action::lift:
      return lift(actor, move.number);
    case Action::bid:
      return bid(actor, move.number);
    case Action::accept:
      return accept();
    case Action::offer:
      return offer(move.deal);
    case Action::deal:
      return deal(move.number);
    case Action::card:
      return draw(move.number);
    case Action::dice:
      return roll(move.dice);
  }
}

bool MoveApplier::advance() {
  const Pending now = pending();
  if (now.question == Question::over) return false;
  if (state_.playing.size() == 1) {
    finish("bankruptcy");
    return false;
  }
  switch (now.question) {
    case Question::trade:
      return false;
    case Question::received:
      return advance_received(now.actor);
    case Question::debt:
      return advance_debt();
    case Question::auction:
      return advance_auction();
    default:
      if (state_.lots.empty()) return advance_turn();
      open_auction(state_.lots.first());
      return true;
  }
}

void MoveApplier::report_deed_change(std::string_view type, Seat seat, int space, int amount) {
  if (!events_.wanted()) return;
  events_.emit(DeedChanged{type, seat, space, at(space).name, amount, buildings(space), balances(),
                           town().money});
}

void MoveApplier::report_deed_event(std::string_view type, Seat seat, int space, int amount) {
  if (events_.wanted())
    events_.emit(DeedEvent{type, seat, space, at(space).name, amount, town().money});
}

}  // namespace ply::estates
