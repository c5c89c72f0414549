// Draws the board for a terminal, with the town's own names and a few signs. docs/estates.md
// explains the signs.

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/estates/notation.hpp"
#include "games/estates/rules/position.hpp"

namespace ply::estates {
namespace {

constexpr int name_width = 18;

std::string padded(std::string text, int width) {
  text.append(std::max(0, width - letter_count(text)), ' ');
  return text;
}

std::string right_aligned(const std::string& text, int width) {
  return std::string(std::max(0, width - letter_count(text)), ' ') + text;
}

std::string fitted(std::string_view name) {
  std::string text(name);
  for (std::size_t bytes = name.size(); letter_count(text) > name_width; --bytes) {
    text = shortened(name, bytes);
  }
  return padded(text, name_width);
}

class DiagramBuilder : Position {
 public:
  DiagramBuilder(const Rules& rules, const State& state) : Position(rules, state), rules_(rules) {}

  std::string build() const {
    std::string text = heading();
    for (int row = 0; row < space_count / 2; ++row) {
      add_line(text, padded(space_cell(row), 40) + space_cell(row + space_count / 2));
    }
    text += '\n';
    for (Seat seat = 0; seat < seats(); ++seat) add_line(text, seat_line(seat));
    add_line(text, pending_line());
    return text;
  }

 private:
  static void add_line(std::string& text, std::string_view line) {
    if (line.empty()) return;
    text += line.substr(0, line.find_last_not_of(' ') + 1);
    text += '\n';
  }

  std::string sum(int amount) const { return town().money + std::to_string(amount); }
  std::string token(Seat seat) const { return std::string(rules_.seat_name(seat)); }
  char initial(Seat seat) const { return static_cast<char>(token(seat).front() - 'a' + 'A'); }
  std::string deed(int space) const { return at(space).name + " [" + std::to_string(space) + "]"; }

  std::string heading() const {
    std::string text = town().name + "  #" + std::to_string(state().round);
    if (house().rounds > 0) text += "/" + std::to_string(house().rounds);
    if (!house().unlimited_buildings) {
      text += "  h×" + std::to_string(houses_in_bank()) + " H×" + std::to_string(hotels_in_bank());
    }
    if (house().pot) text += "  " + at(rest_space).name + " " + sum(state().pot);
    return text + '\n';
  }

  char family_sign(int space) const {
    if (at(space).group) return static_cast<char>('a' + *at(space).group);
    if (town().stations.contains(space)) return '=';
    return town().utilities.contains(space) ? '*' : ' ';
  }

  /// The price of a deed that is for sale; otherwise its owner, buildings and rent.
  std::string deed_status(int space) const {
    const auto landlord = owner(space);
    if (!landlord) {
      const int amount = at(space).price + at(space).tax;
      return right_aligned(amount > 0 ? sum(amount) : "", 8);
    }
    std::string marks(1, initial(*landlord));
    if (is_mortgaged(space)) return padded(marks + " M", 8);
    if (buildings(space) == hotel) {
      marks += " H";
    } else if (buildings(space) > 0) {
      marks += std::to_string(buildings(space)) + "h";
    }
    const std::string times = at(space).kind == Kind::utility ? "×" : "";
    return padded(marks, 3) + right_aligned(times + std::to_string(rent(space)), 5);
  }

  std::string space_cell(int space) const {
    std::string visitors;
    for (const Seat seat : state().playing.list()) {
      if (player(seat).space == space) visitors += initial(seat);
    }
    return right_aligned(std::to_string(space), 2) + ' ' + family_sign(space) + ' ' +
           fitted(at(space).name) + ' ' + deed_status(space) + (visitors.empty() ? "" : " <") +
           visitors;
  }

  std::string seat_line(Seat seat) const {
    std::string text = (seat == state().mover ? "> " : "  ") + std::to_string(seat) + ' ' +
                       initial(seat) + ' ' + padded(token(seat), 8);
    if (!state().playing.contains(seat)) return text + right_aligned("-", 7);
    const PlayerState& one = player(seat);
    text += right_aligned(sum(cash(seat)), 7) + "  Σ" + padded(sum(net_worth(seat)), 7);
    text += at(one.space).name;
    if (one.is_jailed) {
      text += " (" + std::to_string(one.misses) + "/" + std::to_string(tries_in_jail) + ")";
    }
    for (const int deck : one.assets.releases) {
      text += ", " + town().release_name + " [r" + std::to_string(deck) + "]";
    }
    return text;
  }

  std::string pending_line() const {
    const auto [question, seat] = pending();
    switch (question) {
      case Question::buy:
        return "? " + deed(player(seat).space) + " " + sum(at(player(seat).space).price);
      case Question::auction:
        return auction_line(*state().auction);
      case Question::trade:
        return "? " + side(state().offer->deal) + " <-> " + side(state().offer->deal.reversed());
      case Question::received:
        return received_line(player(seat).received);
      case Question::debt:
        return debt_line(state().debts.front());
      default:
        return "";
    }
  }

  std::string auction_line(const Auction& auction) const {
    std::string text = "? " + deed(auction.space) + " " + sum(at(auction.space).price);
    if (auction.high_bidder)
      text += ", " + token(*auction.high_bidder) + " " + sum(auction.high_bid);
    if (cash(auction.to_bid) < min_bid()) return text;
    return text + ", bid:" + std::to_string(min_bid()) +
           " … bid:" + std::to_string(cash(auction.to_bid));
  }

  std::string side(const Deal& deal) const {
    return token(deal.seat) + ": " + assets_by_name(town(), deal.gives) + " (Σ" +
           sum(list_value(deal.gives)) + ")";
  }

  std::string received_line(SpaceSet deeds) const {
    std::string text = "? keep " + sum(interest_on(deeds));
    for (const int space : deeds) {
      text += ", lift:" + std::to_string(space) + " " + sum(at(space).lift_cost());
    }
    return text;
  }

  std::string debt_line(const Debt& debt) const {
    std::string text = "! " + token(debt.debtor) + " -" + sum(debt.total());
    for (const Seat creditor : debt.creditors.list()) {
      text += ", " + token(creditor) + " +" + sum(debt.each);
    }
    return text;
  }

  const Rules& rules_;
};

}  // namespace

std::string Rules::diagram(const State& state) const {
  return DiagramBuilder(*this, state).build();
}

}  // namespace ply::estates
