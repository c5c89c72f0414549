#include "games/estates/bot/simple_player.hpp"

#include <vector>

#include "games/estates/bot/offers.hpp"

namespace ply::estates {
namespace {

constexpr int cash_reserve = 200;

class SimplePlayer : Position {
 public:
  SimplePlayer(const Rules& rules, const State& state, Seat seat, Random& random)
      : Position(rules, state), seat_(seat), random_(random) {}

  /// Returns nothing where it would play the default move.
  std::optional<Move> choose() const {
    switch (pending().question) {
      case Question::buy:
        return if_allowed({Action::buy});
      case Question::auction:
        return bid_up_to(*this, at(state().auction->space).price);
      case Question::trade:
        return answer(*state().offer);
      case Question::received:
        return improve(Action::lift);
      case Question::jail:
        if (allows(seat_, {Action::use_card})) return Move{Action::use_card};
        return can_spare(town().fine) ? if_allowed({Action::pay_fine}) : std::nullopt;
      case Question::end:
        if (const auto building = improve(Action::build)) return building;
        if (const auto lifting = improve(Action::lift)) return lifting;
        return propose();
      default:
        return std::nullopt;
    }
  }

 private:
  bool can_spare(int sum) const { return cash(seat_) - sum >= cash_reserve; }

  std::optional<Move> if_allowed(const Move& move) const {
    return allows(seat_, move) ? std::optional(move) : std::nullopt;
  }

  std::optional<Move> any_of(const std::vector<Move>& moves) const {
    return moves.empty() ? std::nullopt : std::optional(random_.pick(moves));
  }

  std::optional<Move> improve(Action action) const {
    std::vector<Move> moves;
    for (const int space : assets(seat_).deeds) {
      const int cost = action == Action::build ? at(space).house_cost : at(space).lift_cost();
      if (can_spare(cost) && allows(seat_, {action, space})) moves.push_back({action, space});
    }
    return any_of(moves);
  }

  std::optional<Move> answer(const Offer& offer) const {
    if (only_completes_own(*this, offer.deal)) return std::nullopt;
    const Deal deal = offer.deal.reversed();
    if (list_gain(deal) > 0) return if_allowed({Action::accept, offer.id});
    const Deal counter = with_payment(deal, -list_payment(*this, offer.deal, cash_step));
    if (offer.is_counter || !is_new_offer(*this, counter)) return std::nullopt;
    return Move::offering(counter);
  }

  /// It pays a little over list value, and half as much again where only it completes a group.
  std::optional<Move> propose() const {
    std::vector<Move> even;
    std::vector<Move> one_sided;
    for (const Deal& swap : promising_swaps(*this, seat_)) {
      const bool is_one_sided = only_completes_own(*this, swap);
      const int premium = is_one_sided ? list_value(swap.gets) / 2 : 2 * cash_step;
      const Deal deal = with_payment(swap, list_payment(*this, swap, premium));
      if ((deal.gives.cash > 0 && !can_spare(deal.gives.cash)) || !is_new_offer(*this, deal)) {
        continue;
      }
      (is_one_sided ? one_sided : even).push_back(Move::offering(deal));
    }
    return any_of(even.empty() ? one_sided : even);
  }

  Seat seat_;
  Random& random_;
};

}  // namespace

Move simple_move(const Rules& rules, const State& state, Seat seat, Random& random) {
  const auto move = SimplePlayer(rules, state, seat, random).choose();
  return move ? *move : rules.default_move(state, seat);
}

}  // namespace ply::estates
