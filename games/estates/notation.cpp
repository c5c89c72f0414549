// Moves as text: a word, followed by its arguments, each after a colon.

#include "games/estates/notation.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/estates/rules.hpp"

namespace ply::estates {
namespace {

/// In the order of `Action`. Dice have no word.
constexpr auto words = std::to_array<std::string_view>(
    {"roll", "end", "pay-fine", "use-card", "buy", "decline", "pass", "keep", "bankrupt", "build",
     "sell", "sell-all", "mortgage", "lift", "bid", "accept", "offer", "deal", "card"});

constexpr char cash_letter = 'c';
constexpr char release_letter = 'r';

bool has_number(Action action) {
  return action >= Action::build && action != Action::offer;
}

std::string assets_text(const Assets& assets) {
  std::string text;
  const auto add = [&](const std::string& item) { text += (text.empty() ? "" : "+") + item; };
  for (const int space : assets.deeds) add(std::to_string(space));
  if (assets.cash > 0) add(cash_letter + std::to_string(assets.cash));
  for (const int deck : assets.releases) add(release_letter + std::to_string(deck));
  return text;
}

Expected<int> parse_deed(const Town& town, std::string_view text) {
  const auto space = parse_int(text);
  if (!space || *space < 0 || *space >= space_count || !town.deeds.contains(*space)) {
    return fail("no_such_deed", {{"text", text}});
  }
  return *space;
}

Expected<Assets> parse_assets(const Town& town, std::string_view text) {
  Assets assets;
  for (const std::string_view item : split(text, "+")) {
    const int number = parse_int(item.substr(1)).value_or(-1);
    if (item.front() == cash_letter) {
      if (number <= 0 || assets.cash > 0) return fail("offer_form");
      assets.cash = number;
    } else if (item.front() == release_letter) {
      if (number < 0 || number >= deck_count) return fail("offer_form");
      assets.releases.add(number);
    } else {
      const auto space = parse_deed(town, item);
      if (!space) return failure(space);
      assets.deeds.add(*space);
    }
  }
  return assets;
}

Expected<Move> parse_offer(const Town& town, Seat seat,
                           const std::vector<std::string_view>& parts) {
  if (parts.size() != 4) return fail("offer_form");
  const auto partner = parse_int(parts[1]);
  if (!partner) return fail("offer_form");
  const auto gives = parse_assets(town, parts[2]);
  if (!gives) return failure(gives);
  const auto gets = parse_assets(town, parts[3]);
  if (!gets) return failure(gets);
  return Move::offering({seat, *partner, *gives, *gets});
}

std::optional<Dice> parse_dice(std::string_view text) {
  const auto is_face = [](char digit) { return digit >= '1' && digit <= '6'; };
  if (text.size() != 3 || text[1] != '-' || !is_face(text[0]) || !is_face(text[2])) {
    return std::nullopt;
  }
  return Dice{text[0] - '0', text[2] - '0'};
}

}  // namespace

std::string assets_by_name(const Town& town, const Assets& assets) {
  std::vector<std::string_view> names;
  for (const int space : assets.deeds) names.emplace_back(town.spaces[space].name);
  names.insert(names.end(), assets.releases.size(), town.release_name);
  const std::string sum = town.money + std::to_string(assets.cash);
  if (assets.cash > 0) names.emplace_back(sum);
  return comma_list(names);
}

std::string Rules::move_text(const State& /*state*/, const Move& move) const {
  if (move.action == Action::dice) {
    return std::to_string(move.dice[0]) + "-" + std::to_string(move.dice[1]);
  }
  std::string text(words[static_cast<std::size_t>(move.action)]);
  if (has_number(move.action)) text += ":" + std::to_string(move.number);
  if (move.action == Action::offer) {
    text += ":" + std::to_string(move.deal.partner) + ":" + assets_text(move.deal.gives) + ":" +
            assets_text(move.deal.gets);
  }
  return text;
}

Expected<Move> Rules::parse_move(const State& /*state*/, Actor actor, std::string_view text) const {
  if (const auto dice = parse_dice(text)) return Move{.action = Action::dice, .dice = *dice};

  const std::string lower = lower_case(text);
  const auto parts = split(lower, ":");
  const auto word = parts.empty() ? words.end() : std::ranges::find(words, parts[0]);
  if (word == words.end()) return fail("unknown_move", {{"text", text}});
  const auto action = static_cast<Action>(word - words.begin());
  if (action == Action::offer) return parse_offer(town_, actor, parts);

  if (!has_number(action)) {
    if (parts.size() > 1) return fail("needs_no_number", {{"word", *word}});
    return Move{action};
  }
  const auto number = parts.size() == 2 ? parse_int(parts[1]) : std::nullopt;
  if (!number) return fail("needs_number", {{"word", *word}});
  if (!names_deed(action)) return Move{action, *number};

  const auto space = parse_deed(town_, parts[1]);
  if (!space) return failure(space);
  // Any street may name its group. The canonical move names the first street.
  return Move{action, action == Action::sell_all ? town_.spaces[*space].family.first() : *space};
}

}  // namespace ply::estates
