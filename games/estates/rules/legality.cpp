// Finds the seat that must decide, and checks which moves answer its question.

#include "games/estates/rules/position.hpp"

namespace ply::estates {
namespace {

bool answers(Action action, Question question) {
  const bool may_manage =
      question == Question::roll || question == Question::jail || question == Question::end;
  switch (action) {
    case Action::roll:
      return question == Question::roll || question == Question::jail;
    case Action::end:
      return question == Question::end;
    case Action::pay_fine:
    case Action::use_card:
      return question == Question::jail;
    case Action::buy:
      return question == Question::buy;
    case Action::decline:
      return question == Question::buy || question == Question::trade;
    case Action::bid:
    case Action::pass:
      return question == Question::auction;
    case Action::keep:
      return question == Question::received;
    case Action::bankrupt:
      return question == Question::debt;
    case Action::build:
      return may_manage;
    case Action::lift:
      return may_manage || question == Question::received;
    case Action::sell:
    case Action::sell_all:
    case Action::mortgage:
      return question != Question::trade;
    case Action::accept:
      return question == Question::trade;
    case Action::offer:
      return may_manage || question == Question::debt || question == Question::trade;
    default:
      return false;
  }
}

RefusalCode refuse_if(bool is_wrong, std::string_view code) {
  return is_wrong ? RefusalCode(code) : std::nullopt;
}

}  // namespace

Pending Position::pending() const {
  if (state_.stage == Stage::game_over) return {Question::over};
  if (state_.offer) return {Question::trade, state_.offer->deal.partner};
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!player(seat).received.empty()) return {Question::received, seat};
  }
  if (!state_.debts.empty()) return {Question::debt, state_.debts.front().debtor};
  if (state_.auction) return {Question::auction, state_.auction->to_bid};

  switch (state_.stage) {
    case Stage::dealing:
      return {Question::deal};
    case Stage::rolling:
      return {Question::dice};
    case Stage::drawing:
      return {Question::card};
    case Stage::before_roll:
      return {player(state_.mover).is_jailed ? Question::jail : Question::roll, state_.mover};
    case Stage::buying:
      return {Question::buy, state_.mover};
    default:
      return {Question::end, state_.mover};
  }
}

SeatSet Position::partners(Seat seat) const {
  const Pending now = pending();
  if (now.actor != seat || !answers(Action::offer, now.question)) return {};
  if (player(seat).offers_made >= offers_per_turn) return {};
  return state_.offer ? SeatSet::only(state_.offer->deal.seat) : others(seat);
}

RefusalCode Position::refusal(Seat seat, const Move& move) const {
  const Pending now = pending();
  if (now.actor != seat) return "not_your_turn";
  if (!answers(move.action, now.question)) return "not_now";

  switch (move.action) {
    case Action::pay_fine:
      return refuse_if(cash(seat) < town().fine, "not_enough_cash");
    case Action::use_card:
      return refuse_if(assets(seat).releases.empty(), "no_release_card");
    case Action::buy:
      return refuse_if(cash(seat) < at(player(seat).space).price, "not_enough_cash");
    case Action::bankrupt:
      return refuse_if(max_payment(seat) >= state_.debts.front().total(), "can_pay");
    case Action::bid:
      return bid_refusal(seat, move.number);
    case Action::accept:
      return move.number != state_.offer->id ? "other_offer" : deal_refusal(state_.offer->deal);
    case Action::offer:
      return offer_refusal(seat, move.deal);
    case Action::build:
    case Action::sell:
    case Action::sell_all:
    case Action::mortgage:
    case Action::lift:
      return deed_refusal(seat, move);
    default:
      return std::nullopt;
  }
}

RefusalCode Position::deed_refusal(Seat seat, const Move& move) const {
  const int space = move.number;
  if (!assets(seat).deeds.contains(space)) return "not_yours";
  switch (move.action) {
    case Action::build:
      if (const RefusalCode refusal = building_refusal(seat, space)) return refusal;
      return refuse_if(cash(seat) < at(space).house_cost, "not_enough_cash");
    case Action::sell:
      return sell_refusal(space);
    case Action::sell_all:
      return refuse_if(most_buildings(space) == 0, "nothing_to_sell");
    case Action::mortgage:
      return mortgage_refusal(space);
    default:
      return lift_refusal(seat, space);
  }
}

}  // namespace ply::estates
