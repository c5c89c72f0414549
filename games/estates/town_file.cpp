// Reads a town file. docs/estates.md describes the format and its limits.

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/estates/town.hpp"
#include "games/estates/town_fields.hpp"

namespace ply::estates {
namespace {

// With these limits, no balance can overflow in the longest game that a record may hold.
constexpr int largest_sum = 5'000;
constexpr int largest_rent = 20'000;
constexpr int largest_multiple = 100;

// In the order of `Kind` and `Effect`.
constexpr auto kinds = std::to_array<std::string_view>(
    {"start", "jail", "rest", "go_to_jail", "street", "station", "utility", "tax", "card"});
constexpr auto usual_arts = std::to_array<std::string_view>(
    {"fountain", "lockup", "bench", "whistle", "cottage", "train", "windmill", "coins", "letter"});
constexpr auto effects = std::to_array<std::string_view>(
    {"collect", "pay", "collect_from_each", "pay_each", "repairs", "advance", "back",
     "next_station", "next_utility", "go_to_jail", "release"});

using NameField = TextField<40>;
using ArtField = std::optional<ChoiceField<arts>>;
using PriceField = NumberField<2, largest_sum>;

struct TownFields {
  NameField name;
  TextField<3> money;
  NameField release_name;
  NumberField<0, largest_sum> salary;
  NumberField<1, largest_sum> fine;
  ListField<1, patterns.size()> groups;
  ListField<space_count, space_count> spaces;
  ListField<deck_count, deck_count> decks;
};
BOOST_DESCRIBE_STRUCT(TownFields, (),
                      (name, money, release_name, salary, fine, groups, spaces, decks))

struct GroupFields {
  NameField name;
  NameField colour;
  ChoiceField<patterns> pattern;
  PriceField house_cost;
};
BOOST_DESCRIBE_STRUCT(GroupFields, (), (name, colour, pattern, house_cost))

// A space's `kind` decides which other fields it has.

struct SpaceFields {
  ChoiceField<kinds> kind;
};
BOOST_DESCRIBE_STRUCT(SpaceFields, (), (kind))

struct CardSpaceFields : SpaceFields {
  NumberField<0, deck_count - 1> deck;
};
BOOST_DESCRIBE_STRUCT(CardSpaceFields, (SpaceFields), (deck))

struct NamedSpaceFields : SpaceFields {
  NameField name;
  ArtField art;
};
BOOST_DESCRIBE_STRUCT(NamedSpaceFields, (SpaceFields), (name, art))

struct TaxFields : NamedSpaceFields {
  NumberField<1, largest_sum> tax;
};
BOOST_DESCRIBE_STRUCT(TaxFields, (NamedSpaceFields), (tax))

struct StationOrUtilityFields : NamedSpaceFields {
  PriceField price;
  std::vector<UncheckedNumberField> rent;
};
BOOST_DESCRIBE_STRUCT(StationOrUtilityFields, (NamedSpaceFields), (price, rent))

struct StreetFields : NamedSpaceFields {
  UncheckedNumberField group;
  PriceField price;
  std::vector<UncheckedNumberField> rent;
};
BOOST_DESCRIBE_STRUCT(StreetFields, (NamedSpaceFields), (group, price, rent))

struct DeckFields {
  NameField name;
  ArtField art;
  ListField<1, 32> cards;
};
BOOST_DESCRIBE_STRUCT(DeckFields, (), (name, art, cards))

// A card's `effect` decides which other fields it has.

struct CardFields {
  TextField<160> text;
  ChoiceField<effects> effect;
};
BOOST_DESCRIBE_STRUCT(CardFields, (), (text, effect))

struct PaymentFields : CardFields {
  NumberField<1, largest_sum> amount;
};
BOOST_DESCRIBE_STRUCT(PaymentFields, (CardFields), (amount))

struct RepairsFields : CardFields {
  NumberField<0, largest_sum> per_house;
  NumberField<0, largest_sum> per_hotel;
};
BOOST_DESCRIBE_STRUCT(RepairsFields, (CardFields), (per_house, per_hotel))

struct AdvanceFields : CardFields {
  NumberField<0, space_count - 1> space;
};
BOOST_DESCRIBE_STRUCT(AdvanceFields, (CardFields), (space))

struct BackFields : CardFields {
  NumberField<1, 12> steps;
};
BOOST_DESCRIBE_STRUCT(BackFields, (CardFields), (steps))

struct NextDeedFields : CardFields {
  std::optional<NumberField<1, 10>> times;
};
BOOST_DESCRIBE_STRUCT(NextDeedFields, (CardFields), (times))

/// Calls `step` with each index of the list `name`, and places an error at that item.
template <class Step>
Expected<void> for_each_item(std::string_view name, std::size_t count, const Step& step) {
  for (std::size_t index = 0; index < count; ++index) {
    if (const Expected<void> done = step(static_cast<int>(index)); !done)
      return in_field(in_item(done.error(), index).error(), name);
  }
  return {};
}

Expected<void> add_group(Town& town, const Json& json) {
  const auto fields = from_json_strictly<GroupFields>(json);
  if (!fields) return failure(fields);
  Group group{fields->name.value, fields->colour.value, fields->pattern.word(),
              fields->house_cost.value};
  std::array<std::uint8_t, 3> channels{};
  if (!group.colour.starts_with('#') || !parse_hex(group.colour.substr(1), channels))
    return in_field({"town_colour"}, "colour");
  if (std::ranges::count(town.groups, group.pattern, &Group::pattern) > 0)
    return in_field({"town_pattern_taken", {{"pattern", group.pattern}}}, "pattern");
  town.groups.push_back(std::move(group));
  return {};
}

Expected<void> check_group_size(const Group& group) {
  const int streets = group.streets.size();
  if (streets >= 2 && streets <= 4) return {};
  return fail("town_group_size", {{"count", streets}});
}

template <class Fields>
Expected<Space> read_named_space(const Json& json) {
  const auto fields = from_json_strictly<Fields>(json);
  if (!fields) return failure(fields);
  const int kind = fields->kind.index;
  Space space{static_cast<Kind>(kind), fields->name.value,
              fields->art ? fields->art->word() : std::string(usual_arts[kind])};
  if constexpr (requires { fields->tax; }) space.tax = fields->tax.value;
  if constexpr (requires { fields->group; }) space.group = fields->group.value;
  if constexpr (requires { fields->price; }) {
    space.price = fields->price.value;
    for (const UncheckedNumberField& rent : fields->rent) space.rent.push_back(rent.value);
  }
  return space;
}

Expected<Space> read_space(const Json& json, Kind kind) {
  switch (kind) {
    case Kind::street:
      return read_named_space<StreetFields>(json);
    case Kind::station:
    case Kind::utility:
      return read_named_space<StationOrUtilityFields>(json);
    case Kind::tax:
      return read_named_space<TaxFields>(json);
    case Kind::card: {
      const auto fields = from_json_strictly<CardSpaceFields>(json);
      if (!fields) return failure(fields);
      return Space{.kind = kind, .deck = fields->deck.value};
    }
    default:
      return read_named_space<NamedSpaceFields>(json);
  }
}

Expected<void> add_space(Town& town, const Json& json) {
  const auto common = from_json<SpaceFields>(json);
  if (!common) return failure(common);
  const int index = static_cast<int>(town.spaces.size());
  const int kind = common->kind.index;
  // The first four kinds are the corners, in their order round the board.
  if (index % 10 == 0 ? kind != index / 10 : kind < 4) return in_field({"town_corner"}, "kind");

  auto space = read_space(json, static_cast<Kind>(kind));
  if (!space) return failure(space);
  if (space->group) {
    const auto group = check_range(*space->group, 0, static_cast<int>(town.groups.size()) - 1);
    if (!group) return in_field(group.error(), "group");
    town.groups[*space->group].streets.add(index);
  }
  if (space->kind == Kind::station) town.stations.add(index);
  if (space->kind == Kind::utility) town.utilities.add(index);
  if (space->is_deed()) town.deeds.add(index);
  town.spaces.push_back(std::move(*space));
  return {};
}

template <class Fields>
Expected<Card> read_card_as(const Json& json) {
  const auto fields = from_json_strictly<Fields>(json);
  if (!fields) return failure(fields);
  Card card{fields->text.value, static_cast<Effect>(fields->effect.index)};
  if constexpr (requires { fields->amount; }) card.amount = fields->amount.value;
  if constexpr (requires { fields->per_house; }) card.amount = fields->per_house.value;
  if constexpr (requires { fields->per_hotel; }) card.per_hotel = fields->per_hotel.value;
  if constexpr (requires { fields->space; }) card.space = fields->space.value;
  if constexpr (requires { fields->steps; }) card.steps = fields->steps.value;
  if constexpr (requires { fields->times; }) card.times = fields->times ? fields->times->value : 1;
  return card;
}

Expected<Card> read_card(const Json& json) {
  const auto common = from_json<CardFields>(json);
  if (!common) return failure(common);
  switch (static_cast<Effect>(common->effect.index)) {
    case Effect::repairs:
      return read_card_as<RepairsFields>(json);
    case Effect::advance:
      return read_card_as<AdvanceFields>(json);
    case Effect::back:
      return read_card_as<BackFields>(json);
    case Effect::next_station:
    case Effect::next_utility:
      return read_card_as<NextDeedFields>(json);
    case Effect::go_to_jail:
    case Effect::release:
      return read_card_as<CardFields>(json);
    default:
      return read_card_as<PaymentFields>(json);
  }
}

Expected<void> add_card(const Town& town, Deck& deck, const Json& json) {
  auto card = read_card(json);
  if (!card) return failure(card);
  if (card->effect == Effect::advance && town.spaces[card->space].deck)
    return in_field({"town_card_to_card"}, "space");
  if ((card->effect == Effect::next_station && town.stations.empty()) ||
      (card->effect == Effect::next_utility && town.utilities.empty()))
    return in_field({"town_nowhere_to_go"}, "effect");
  if (card->effect == Effect::release) {
    if (deck.release) return fail("town_second_release");
    deck.release = static_cast<int>(deck.cards.size());
  }
  deck.cards.push_back(std::move(*card));
  return {};
}

Expected<void> add_deck(Town& town, const Json& json) {
  const auto fields = from_json_strictly<DeckFields>(json);
  if (!fields) return failure(fields);
  Deck deck{fields->name.value, fields->art ? fields->art->word() : "letter"};
  const auto cards = fields->cards.items;
  const auto add = [&](int index) { return add_card(town, deck, cards[index]); };
  if (auto added = for_each_item("cards", cards.size(), add); !added) return added;

  // Without a card that stays in the deck and leads to no other, a turn could draw for ever.
  const auto ends_drawing = [](const Card& card) {
    return card.effect != Effect::release && card.effect != Effect::back;
  };
  if (std::ranges::none_of(deck.cards, ends_drawing))
    return in_field({"town_endless_deck"}, "cards");
  town.decks.push_back(std::move(deck));
  return {};
}

Expected<void> check_rents(const Space& deed, int count) {
  if (const auto counted = check_count(deed.rent.size(), count, count); !counted)
    return in_field(counted.error(), "rent");
  const int max = deed.kind == Kind::utility ? largest_multiple : largest_rent;
  return for_each_item("rent", deed.rent.size(), [&](int index) {
    return check_range(deed.rent[index], index == 0 ? 1 : deed.rent[index - 1], max);
  });
}

/// Fills in and checks the members of a space that depend on the rest of the town.
Expected<void> complete_space(const Town& town, Space& space) {
  if (space.deck) {
    space.name = town.decks[*space.deck].name;
    space.art = town.decks[*space.deck].art;
  }
  if (!space.is_deed()) return {};
  space.mortgage = space.price / 2;
  space.interest = (space.mortgage + 9) / 10;
  if (!space.group) {
    space.family = space.kind == Kind::station ? town.stations : town.utilities;
    return check_rents(space, space.family.size());
  }
  if (auto rents = check_rents(space, hotel + 1); !rents) return rents;
  const Group& group = town.groups[*space.group];
  space.family = group.streets;
  space.house_cost = group.house_cost;
  space.house_sale = group.house_cost / 2;
  space.group_rent = 2 * space.rent.front();
  return {};
}

}  // namespace

Expected<Town> parse_town(std::string_view text) {
  const auto json = parse_json(text);
  if (!json) return failure(json);
  const auto file = from_json_strictly<TownFields>(*json);
  if (!file) return failure(file);
  Town town{file->name.value, file->money.value, file->release_name.value, file->salary.value,
            file->fine.value};

  // Each step relies on those before it, so the first error ends the reading.
  Expected<void> outcome;
  const auto then = [&](std::string_view name, std::size_t count, const auto& step) {
    if (outcome) outcome = for_each_item(name, count, step);
  };
  const auto groups = file->groups.items;
  then("groups", groups.size(), [&](int index) { return add_group(town, groups[index]); });
  then("spaces", space_count,
       [&](int index) { return add_space(town, file->spaces.items[index]); });
  then("groups", groups.size(), [&](int index) { return check_group_size(town.groups[index]); });
  then("decks", deck_count, [&](int index) { return add_deck(town, file->decks.items[index]); });
  then("spaces", space_count, [&](int index) { return complete_space(town, town.spaces[index]); });
  if (!outcome) return failure(outcome);
  return town;
}

}  // namespace ply::estates
