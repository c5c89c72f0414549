#include <algorithm>
#include <cmath>

#include "games/estates/rules.hpp"
#include "tests/coach/hints.hpp"

namespace ply::estates {
namespace {

/// A rent is found by landing a rich player on the deed, and any other sum from the change in cash.
struct HintClaim : testing::Claim<Rules> {
  const Space& space(int index) const { return rules.town().spaces[index]; }
  int cash(const State& state) const { return state.players[seat].assets.cash; }
  SpaceSet deeds(Seat of) const { return before.players[of].assets.deeds; }
  int on_sale() const {
    return before.auction ? before.auction->space : before.players[seat].space;
  }
  int cost() const {
    return before.auction ? before.auction->high_bid + 1 : space(on_sale()).price;
  }
  int held() const { return (space(on_sale()).family & deeds(seat)).size() + 1; }
  bool counts() const {
    return held() == number("held") && space(on_sale()).family.size() == number("of");
  }

  SpaceSet group() const {
    return std::ranges::find(rules.town().groups, text("group"), &Group::name)->streets;
  }
  SpaceSet with_rivals() const {
    SpaceSet all;
    for (Seat other = 0; other < rules.seats(); ++other)
      all |= other == seat ? SpaceSet() : deeds(other);
    return all;
  }

  std::optional<Deal> deal() const {
    if (move.action == Action::offer) return move.deal;
    return before.offer ? std::optional(before.offer->deal.reversed()) : std::nullopt;
  }

  /// What a seat would hold if the deal were made, or if it got the deed that is for sale.
  SpaceSet would_hold(Seat of) const {
    if (!deal()) return deeds(of) | SpaceSet::only(on_sale());
    const Deal own = of == seat ? *deal() : deal()->reversed();
    return deeds(of).without(own.gives.deeds) | own.gets.deeds;
  }
  bool would_complete(Seat of) const {
    return would_hold(of).includes(group()) && !deeds(of).includes(group());
  }

  int rent_paid(State state, Seat visitor, int index) const {
    constexpr int plenty = 1'000'000;
    if (space(index).kind != Kind::street && space(index).kind != Kind::station) return 0;
    state.offer.reset();
    state.auction.reset();
    state.debts.clear();
    state.lots = {};
    state.mover = visitor;
    state.stage = Stage::rolling;
    state.doubles = 0;
    PlayerState& player = state.players[visitor];
    player = {.assets = player.assets, .space = (index + space_count - 3) % space_count};
    player.assets.cash = plenty;
    const int salary = index < 3 ? rules.town().salary : 0;
    return plenty + salary - played(state, chance_actor, "1-2").players[visitor].assets.cash;
  }

  int rent_earned(const State& state) const {
    SeatSet others = state.playing;
    others.remove(seat);
    return rent_paid(state, others.first(), move.number);
  }

  bool names_highest_rent() const {
    int highest = 0;
    for (const int index : rules.town().deeds)
      highest = std::max(highest, rent_paid(before, seat, index));
    const int named = parse_int(advice.reason.squares.at(0)).value();
    return highest == number("rent") && rent_paid(before, seat, named) == highest &&
           space(named).name == text("name");
  }

  long percent_of_throws(const std::function<bool(int)>& test) const {
    int throws = 0;
    for (int dice = 0; dice < 36; ++dice)
      throws += test((before.players[seat].space + dice / 6 + dice % 6 + 2) % space_count) ? 1 : 0;
    return std::lround(throws * 100 / 36.0);
  }

  SpaceSet for_sale() const { return rules.town().deeds.without(with_rivals() | deeds(seat)); }

  /// A mortgaged deed counts for less, and brings interest to pay.
  int gain_at_printed_prices() const {
    const auto value = [&](const Assets& assets, bool is_received) {
      int sum = assets.cash + assets.releases.size() * rules.town().fine;
      for (const int index : assets.deeds) {
        const Space& deed = space(index);
        sum += deed.price - (before.mortgaged.contains(index)
                                 ? deed.mortgage + (is_received ? deed.interest : 0)
                                 : 0);
      }
      return sum;
    };
    return value(deal()->gets, true) - value(deal()->gives, false);
  }

  /// A debt is paid as soon as it can be, so the cash that a move raises is measured with the debt
  /// removed.
  int raised() const {
    State state = before;
    for (Debt& debt : state.debts) debt.each += 1'000'000;
    return cash(played(state, seat, move)) - cash(before);
  }
};

void check_reasons(int positions) {
  using It = const HintClaim&;
  testing::check_hints<HintClaim>(
      {"estates", {"preset=quick", "rounds=40", "rounds=30,cash=700,deal=3"}, positions, 3},
      {
          {"completes_group", [](It it) { return it.would_complete(it.seat); }},
          {"blocks_group",
           [](It it) {
             return it.number("seat") != it.seat && it.would_complete(it.number("seat"));
           }},
          {"below_price",
           [](It it) {
             return it.move.number < it.number("price") &&
                    it.number("price") == it.space(it.on_sale()).price;
           }},
          {"adds_to_set", [](It it) { return it.counts() && it.held() > 1; }},
          {"first_of_set", [](It it) { return it.counts() && it.held() == 1; }},
          {"adds_to_group",
           [](It it) { return it.counts() && !it.with_rivals().intersects(it.group()); }},
          {"starts_group",
           [](It it) { return it.held() == 1 && !it.with_rivals().intersects(it.group()); }},
          {"shares_group",
           [](It it) {
             return it.group().contains(it.on_sale()) && it.with_rivals().intersects(it.group());
           }},
          {"short_of_cash",
           [](It it) {
             return it.number("cost") == it.cost() && it.number("cash") == it.cash(it.before) &&
                    it.cost() > it.cash(it.before);
           }},
          {"above_price",
           [](It it) {
             return it.number("cost") == it.cost() && it.cost() > it.space(it.on_sale()).price;
           }},
          {"would_leave",
           [](It it) {
             return it.number("cash") == it.cash(it.before) - it.cost() && it.names_highest_rent();
           }},
          {"keeps_cash",
           [](It it) { return it.number("cash") == it.cash(it.after) && it.names_highest_rent(); }},
          {"stays_in_jail",
           [](It it) {
             const auto& player = it.before.players[it.seat];
             return player.is_jailed && player.misses < 2 && it.names_highest_rent();
           }},
          {"gains_list_value",
           [](It it) { return it.gain_at_printed_prices() == it.number("sum"); }},
          {"avoids_list_loss",
           [](It it) { return it.gain_at_printed_prices() == -it.number("sum"); }},
          {"deeds_for_sale", [](It it) { return it.for_sale().size() == it.number("count"); }},
          {"may_land_on_sale",
           [](It it) {
             return it.percent_of_throws([&](int index) {
               return it.for_sale().contains(index);
             }) == it.number("percent");
           }},
          {"may_land_on_rent",
           [](It it) {
             int highest = 0;
             const long percent = it.percent_of_throws([&](int index) {
               highest = std::max(highest, it.rent_paid(it.before, it.seat, index));
               return it.rent_paid(it.before, it.seat, index) > 0;
             });
             return percent == it.number("percent") && highest == it.number("rent");
           }},
          {"raises_rent",
           [](It it) {
             return it.raised() == -it.number("cost") &&
                    it.rent_earned(it.before) == it.number("before") &&
                    it.rent_earned(it.after) == it.number("after");
           }},
          {"sells_to_pay", [](It it) { return it.raised() == it.number("sum"); }},
          {"restores_rent",
           [](It it) {
             return it.raised() == -it.number("cost") &&
                    it.rent_earned(it.after) == it.number("rent");
           }},
          {"raises_cash",
           [](It it) {
             return it.raised() == it.number("sum") &&
                    it.rent_earned(it.before) == it.number("rent");
           }},
      });
}

TEST(EstatesCoach, EveryReasonIsTrue) {
  check_reasons(300);
}
TEST(SlowEstatesCoach, EveryReasonIsTrue) {
  check_reasons(5'000);
}

}  // namespace
}  // namespace ply::estates
