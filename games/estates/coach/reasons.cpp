#include <algorithm>
#include <cstdlib>

#include "games/estates/coach/coach.hpp"

namespace ply::estates {
namespace {

/// The codes of a seat's actions, in the order of `Action`.
constexpr auto action_codes = std::to_array<std::string_view>(
    {"roll", "end", "pay_fine", "use_card", "buy", "decline", "pass", "keep", "bankrupt", "build",
     "sell", "sell_all", "mortgage", "lift", "bid", "accept", "offer"});

/// Finds the reason for one seat's move.
class ReasonFinder {
 public:
  ReasonFinder(const Rules& rules, const State& state, Seat seat)
      : position_(rules, state), seat_(seat) {}

  Detail money(std::string_view name, int sum) const {
    return {name, position_.town().money + std::to_string(sum)};
  }

  /// The deed that a move is about.
  std::optional<int> space_of(const Move& move) const {
    if (names_deed(move.action)) return move.number;
    const Question question = position_.pending().question;
    if (question == Question::auction) return position_.state().auction->space;
    if (question == Question::buy) return position_.player(seat_).space;
    return std::nullopt;
  }

  std::string list_of(const Assets& assets) const {
    std::string list;
    const auto add = [&](const std::string& item) { list += (list.empty() ? "" : ", ") + item; };
    for (const int space : assets.deeds) add(position_.at(space).name);
    for (int card = 0; card < assets.releases.size(); ++card) add(position_.town().release_name);
    if (assets.cash > 0) add(money("", assets.cash).text);
    return list;
  }

  Phrase reason_for(const Move& move) const {
    const auto space = space_of(move);
    const auto& offer = position_.state().offer;
    switch (move.action) {
      case Action::buy:
      case Action::bid:
        return for_deed(*space, move.action == Action::bid ? move.number : 0);
      case Action::pass:
      case Action::decline:
        return space ? against_deed(*space) : against_deal(offer->deal.reversed());
      case Action::accept:
        return for_deal(offer->deal.reversed());
      case Action::offer:
        return for_deal(move.deal);
      case Action::pay_fine:
      case Action::use_card:
        return for_leaving_jail();
      case Action::roll:
        return position_.player(seat_).is_jailed ? for_staying_in_jail() : next_roll();
      case Action::end:
        return with_highest_rent("keeps_cash", position_.cash(seat_));
      default:
        return space ? for_deed_action(move) : Phrase{};
    }
  }

 private:
  Detail group(int index) const { return {"group", position_.town().groups[index].name}; }

  Phrase about_group(std::string_view code, int index, Seat seat) const {
    Phrase reason{code, {group(index), {"seat", seat}}};
    for (const int space : position_.town().groups[index].streets)
      reason.squares.push_back(std::to_string(space));
    return reason;
  }

  /// A utility's rent depends on the roll, and is left out.
  int rent_due(int space) const {
    const bool is_due =
        position_.owner(space) != seat_ && position_.at(space).kind != Kind::utility;
    return is_due && position_.at(space).is_deed() ? position_.rent(space) : 0;
  }

  Phrase with_highest_rent(std::string_view code, int cash) const {
    int highest = 0;
    for (const int space : position_.town().deeds) {
      if (rent_due(space) > rent_due(highest)) highest = space;
    }
    // A small rent is not worth giving as a reason.
    if (rent_due(highest) * 8 < std::max(cash, position_.town().salary)) return {};
    return {code,
            {money("cash", cash),
             money("rent", rent_due(highest)),
             {"name", position_.at(highest).name}},
            {std::to_string(highest)}};
  }

  Phrase for_deed(int space, int bid) const {
    const Space& deed = position_.at(space);
    const SpaceSet rest = deed.family.without(SpaceSet::only(space));
    const int held = (rest & position_.assets(seat_).deeds).size();
    if (deed.group) {
      if (held == rest.size()) return about_group("completes_group", *deed.group, seat_);
      for (const Seat rival : position_.others(seat_).list()) {
        if (position_.assets(rival).deeds.includes(rest))
          return about_group("blocks_group", *deed.group, rival);
      }
    }
    if (bid > 0 && bid < deed.price) return {"below_price", {money("price", deed.price)}};
    const std::vector<Detail> counts{{"held", held + 1}, {"of", deed.family.size()}};
    if (!deed.group)
      return held > 0 ? Phrase{"adds_to_set", counts} : Phrase{"first_of_set", counts};

    const auto is_rivals = [&](int other) {
      return position_.owner(other).value_or(seat_) != seat_;
    };
    std::string_view code = held > 0 ? "adds_to_group" : "starts_group";
    if (std::ranges::any_of(rest, is_rivals)) code = "shares_group";
    Phrase reason = about_group(code, *deed.group, seat_);
    reason.values.insert(reason.values.end(), counts.begin(), counts.end());
    return reason;
  }

  /// A miss on the last try costs the fine, and ends the stay.
  Phrase for_staying_in_jail() const {
    if (position_.player(seat_).misses + 1 >= tries_in_jail) return {};
    return with_highest_rent("stays_in_jail", 0);
  }

  Phrase against_deed(int space) const {
    const int price = position_.at(space).price;
    const int cost = position_.state().auction ? position_.min_bid() : price;
    const int cash = position_.cash(seat_);
    if (cost > cash) return {"short_of_cash", {money("cost", cost), money("cash", cash)}};
    if (cost > price) return {"above_price", {money("cost", cost), money("price", price)}};
    return with_highest_rent("would_leave", cash - cost);
  }

  Phrase for_deal(const Deal& deal) const {
    if (const IndexSet groups = position_.completed_by(deal); !groups.empty()) {
      return about_group("completes_group", groups.first(), seat_);
    }
    const int gain = position_.list_gain(deal);
    return gain > 0 ? Phrase{"gains_list_value", {money("sum", gain)}} : Phrase{};
  }

  Phrase against_deal(const Deal& deal) const {
    if (const IndexSet groups = position_.completed_by(deal.reversed()); !groups.empty()) {
      return about_group("blocks_group", groups.first(), deal.partner);
    }
    const int loss = -position_.list_gain(deal);
    return loss > 0 ? Phrase{"avoids_list_loss", {money("sum", loss)}} : Phrase{};
  }

  Phrase for_leaving_jail() const {
    const auto is_free = [&](int space) { return !position_.owner(space); };
    const auto count = std::ranges::count_if(position_.town().deeds, is_free);
    return count > 1 ? Phrase{"deeds_for_sale", {{"count", count}}} : Phrase{};
  }

  /// The chance that the next roll, ignoring cards, lands on a deed for sale or on a rent.
  Phrase next_roll() const {
    constexpr int throws = 36;
    int to_rent = 0;
    int to_sale = 0;
    int highest = 0;
    std::vector<std::string> rented;
    for (int pips = 2; pips <= 12; ++pips) {
      const int space = (position_.player(seat_).space + pips) % space_count;
      const int ways = 6 - std::abs(pips - 7);
      if (position_.at(space).is_deed() && !position_.owner(space)) to_sale += ways;
      if (rent_due(space) == 0) continue;
      to_rent += ways;
      highest = std::max(highest, rent_due(space));
      rented.push_back(std::to_string(space));
    }
    const auto percent = [](int ways) {
      return Detail{"percent", (100 * ways + throws / 2) / throws};
    };
    if (to_sale > to_rent && position_.may_buy(seat_))
      return {"may_land_on_sale", {percent(to_sale)}};
    return to_rent > 0
               ? Phrase{"may_land_on_rent", {percent(to_rent), money("rent", highest)}, rented}
               : Phrase{};
  }

  Phrase for_deed_action(const Move& move) const {
    const int space = move.number;
    const Space& deed = position_.at(space);
    const int rent = position_.table_rent(space, position_.assets(seat_).deeds);
    if (move.action == Action::build) {
      return {"raises_rent",
              {money("cost", deed.house_cost), money("before", rent),
               money("after", deed.rent[position_.buildings(space) + 1])}};
    }
    if (move.action == Action::sell) return {"sells_to_pay", {money("sum", deed.house_sale)}};
    if (deed.kind == Kind::utility) return {};
    if (move.action == Action::lift)
      return {"restores_rent", {money("cost", deed.lift_cost()), money("rent", rent)}};
    if (move.action != Action::mortgage) return {};
    return {"raises_cash", {money("sum", deed.mortgage), money("rent", rent)}};
  }

  Position position_;
  Seat seat_;
};

}  // namespace

Phrase Coach::name(const State& state, const Move& move) const {
  const ReasonFinder finder(rules_, state, rules_.turn(state).must.first());
  Phrase name{action_codes[static_cast<std::size_t>(move.action)]};
  if (const auto space = finder.space_of(move)) {
    name.values.emplace_back("name", rules_.town().spaces[*space].name);
    name.squares.push_back(std::to_string(*space));
  }
  if (move.action == Action::bid) name.values.push_back(finder.money("sum", move.number));
  if (move.action == Action::offer) {
    name.values = {{"seat", move.deal.partner},
                   {"gives", finder.list_of(move.deal.gives)},
                   {"gets", finder.list_of(move.deal.gets)}};
  }
  return name;
}

Phrase Coach::explain(const State& state, Seat seat, const Assessment<Move>& assessment) const {
  return ReasonFinder(rules_, state, seat).reason_for(assessment.move());
}

}  // namespace ply::estates
