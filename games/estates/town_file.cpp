// Reads a town file. docs/estates.md describes the format and its limits.

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/estates/field_reader.hpp"
#include "games/estates/town.hpp"

namespace ply::estates {
namespace {

// With these, no balance can overflow in the longest game that a record may hold.
constexpr int largest_sum = 5'000;
constexpr int largest_rent = 20'000;
constexpr int largest_multiple = 100;

constexpr int name_letters = 40;
constexpr int text_letters = 160;

// In the order of `Kind` and `Effect`.
constexpr auto kinds = std::to_array<std::string_view>(
    {"start", "jail", "rest", "go_to_jail", "street", "station", "utility", "tax", "card"});
constexpr auto usual_arts = std::to_array<std::string_view>(
    {"fountain", "lockup", "bench", "whistle", "cottage", "train", "windmill", "coins", "letter"});
constexpr auto effects = std::to_array<std::string_view>(
    {"collect", "pay", "collect_from_each", "pay_each", "repairs", "advance", "back",
     "next_station", "next_utility", "go_to_jail", "release"});

class TownReader : FieldReader {
 public:
  Expected<Town> read(const Field& file) {
    allow_only(file,
               {"name", "money", "release_name", "salary", "fine", "groups", "spaces", "decks"});
    town_.name = text(file["name"], name_letters);
    town_.money = text(file["money"], 3);
    town_.release_name = text(file["release_name"], name_letters);
    town_.salary = number(file["salary"], 0, largest_sum);
    town_.fine = number(file["fine"], 1, largest_sum);

    const auto groups = list(file["groups"], 1, patterns.size());
    const auto spaces = list(file["spaces"], space_count, space_count);
    const auto decks = list(file["decks"], deck_count, deck_count);
    // Each part refers to those before it, so it is only read if they are sound.
    for (const Field& group : groups) read_group(group);
    if (error()) return std::unexpected(*error());
    for (const Field& space : spaces) read_space(space);
    check_group_sizes(groups);
    if (error()) return std::unexpected(*error());
    for (const Field& deck : decks) read_deck(deck);
    for (int space = 0; space < space_count; ++space) complete(town_.spaces[space], spaces[space]);
    if (error()) return std::unexpected(*error());
    return std::move(town_);
  }

 private:
  std::string art(const Field& field, std::string_view usual) {
    return std::string(field.is_present() ? arts[choice(field, arts)] : usual);
  }

  void read_group(const Field& field) {
    allow_only(field, {"name", "colour", "pattern", "house_cost"});
    Group group{.name = text(field["name"], name_letters),
                .colour = text(field["colour"], name_letters),
                .pattern = std::string(patterns[choice(field["pattern"], patterns)]),
                .house_cost = number(field["house_cost"], 2, largest_sum)};
    std::array<std::uint8_t, 3> channels{};
    if (!group.colour.starts_with('#') || !parse_hex(group.colour.substr(1), channels)) {
      refuse(field["colour"], fail("town_colour"));
    }
    if (std::ranges::count(town_.groups, group.pattern, &Group::pattern) > 0) {
      refuse(field["pattern"], fail("town_pattern_taken", {{"pattern", group.pattern}}));
    }
    town_.groups.push_back(std::move(group));
  }

  void check_group_sizes(const std::vector<Field>& groups) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const int streets = town_.groups[group].streets.size();
      if (streets >= 2 && streets <= 4) continue;
      refuse(groups[group], fail("town_group_size", {{"count", streets}}));
    }
  }

  void read_space(const Field& field) {
    const int index = static_cast<int>(town_.spaces.size());
    const int kind = choice(field["kind"], kinds);
    // The first four kinds are the corners, in their order round the board.
    if (index % 10 == 0 ? kind != index / 10 : kind < 4) refuse(field["kind"], fail("town_corner"));

    Space& space = town_.spaces.emplace_back();
    space.kind = static_cast<Kind>(kind);
    if (space.kind == Kind::card) {
      allow_only(field, {"kind", "deck"});
      space.deck = number(field["deck"], 0, deck_count - 1);
      return;
    }
    space.name = text(field["name"], name_letters);
    space.art = art(field["art"], usual_arts[kind]);
    if (space.kind == Kind::street) {
      allow_only(field, {"kind", "name", "art", "group", "price", "rent"});
      space.group = number(field["group"], 0, static_cast<int>(town_.groups.size()) - 1);
      town_.groups[*space.group].streets.add(index);
    } else if (space.kind == Kind::station || space.kind == Kind::utility) {
      allow_only(field, {"kind", "name", "art", "price", "rent"});
      (space.kind == Kind::station ? town_.stations : town_.utilities).add(index);
    } else if (space.kind == Kind::tax) {
      allow_only(field, {"kind", "name", "art", "tax"});
      space.tax = number(field["tax"], 1, largest_sum);
      return;
    } else {
      allow_only(field, {"kind", "name", "art"});
      return;
    }
    space.price = number(field["price"], 2, largest_sum);
    town_.deeds.add(index);
  }

  /// Fills in what depends on the rest of the town.
  void complete(Space& space, const Field& field) {
    if (space.deck) {
      space.name = town_.decks[*space.deck].name;
      space.art = town_.decks[*space.deck].art;
    }
    if (!space.is_deed()) return;
    space.mortgage = space.price / 2;
    space.interest = (space.mortgage + 9) / 10;
    if (!space.group) {
      space.family = space.kind == Kind::station ? town_.stations : town_.utilities;
      read_rents(space, field["rent"], space.family.size());
      return;
    }
    const Group& group = town_.groups[*space.group];
    space.family = group.streets;
    space.house_cost = group.house_cost;
    space.house_sale = group.house_cost / 2;
    read_rents(space, field["rent"], hotel + 1);
    if (!space.rent.empty()) space.group_rent = 2 * space.rent.front();
  }

  void read_rents(Space& space, const Field& field, int count) {
    const int most = space.kind == Kind::utility ? largest_multiple : largest_rent;
    for (const Field& rent : list(field, count, count)) {
      space.rent.push_back(number(rent, space.rent.empty() ? 1 : space.rent.back(), most));
    }
  }

  void read_deck(const Field& field) {
    allow_only(field, {"name", "art", "cards"});
    Deck deck{text(field["name"], name_letters), art(field["art"], "letter")};
    // Without a card that stays in the deck and leads to no other, a turn could draw for ever.
    bool can_stop = false;
    for (const Field& item : list(field["cards"], 1, 32)) {
      const Card card = read_card(item);
      if (card.effect == Effect::release) {
        if (deck.release) refuse(item, fail("town_second_release"));
        deck.release = static_cast<int>(deck.cards.size());
      }
      can_stop |= card.effect != Effect::release && card.effect != Effect::back;
      deck.cards.push_back(card);
    }
    if (!can_stop) refuse(field["cards"], fail("town_endless_deck"));
    town_.decks.push_back(std::move(deck));
  }

  Card read_card(const Field& field) {
    Card card{text(field["text"], text_letters),
              static_cast<Effect>(choice(field["effect"], effects))};
    switch (card.effect) {
      case Effect::repairs:
        allow_only(field, {"text", "effect", "per_house", "per_hotel"});
        card.amount = number(field["per_house"], 0, largest_sum);
        card.per_hotel = number(field["per_hotel"], 0, largest_sum);
        break;
      case Effect::advance:
        allow_only(field, {"text", "effect", "space"});
        card.space = number(field["space"], 0, space_count - 1);
        if (town_.spaces[card.space].deck) refuse(field["space"], fail("town_card_to_card"));
        break;
      case Effect::back:
        allow_only(field, {"text", "effect", "steps"});
        card.steps = number(field["steps"], 1, 12);
        break;
      case Effect::next_station:
      case Effect::next_utility:
        allow_only(field, {"text", "effect", "times"});
        if (field["times"].is_present()) card.times = number(field["times"], 1, 10);
        if ((card.effect == Effect::next_station ? town_.stations : town_.utilities).empty()) {
          refuse(field["effect"], fail("town_nowhere_to_go"));
        }
        break;
      case Effect::go_to_jail:
      case Effect::release:
        allow_only(field, {"text", "effect"});
        break;
      default:
        allow_only(field, {"text", "effect", "amount"});
        card.amount = number(field["amount"], 1, largest_sum);
    }
    return card;
  }

  Town town_;
};

}  // namespace

Expected<Town> parse_town(std::string_view text) {
  const auto json = parse_json(text);
  if (!json) return failure(json);
  return TownReader().read(Field(*json));
}

}  // namespace ply::estates
