#include "apps/host/texts.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <utility>

#include "apps/host/embedded.hpp"
#include "engine/core/text.hpp"

namespace ply {
namespace {

const JsonObject& engine_texts() {
  static const JsonObject texts = parse_json(text_files().front().bytes).value().as_object();
  return texts;
}

std::vector<Detail> values_in(const Json& object) {
  std::vector<Detail> values;
  for (const auto& [name, value] : object.as_object()) {
    values.emplace_back(
        name, value.is_string() ? std::string(value.get_string()) : boost::json::serialize(value));
  }
  return values;
}

}  // namespace

Texts::Texts(const AnyGame* game) {
  if (game != nullptr && game->texts != nullptr) tables_.push_back(&game->texts());
  tables_.push_back(&engine_texts());
}

Texts::Texts(Games games, std::string_view id) : Texts(find_game(games, id).value_or(nullptr)) {}

Texts::Texts(const AnyMatch& match) : Texts(&match.game()) {
  for (Seat seat = 0; seat < match.seat_count(); ++seat) {
    seat_names_.push_back(word("seat", match.position().seat_name(seat)));
  }
}

std::optional<std::string> Texts::find(std::string_view key,
                                       const std::vector<Detail>& values) const {
  const auto table =
      std::ranges::find_if(tables_, [&](const JsonObject* texts) { return texts->contains(key); });
  if (table == tables_.end()) return std::nullopt;

  // One pass, so that braces inside a value are not taken for a placeholder.
  std::string_view rest = (*table)->at(key).as_string();
  std::string text;
  while (true) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) return text.append(rest);
    const auto value =
        std::ranges::find(values, rest.substr(open + 1, close - open - 1), &Detail::name);
    text += rest.substr(0, value == values.end() ? close + 1 : open);
    if (value != values.end()) text += shown(*value);
    rest.remove_prefix(close + 1);
  }
}

std::string Texts::word(std::string_view kind, std::string_view code,
                        const std::vector<Detail>& values) const {
  return find(std::string(kind).append(".").append(code), values).value_or(std::string(code));
}

std::string Texts::seat(Seat seat) const {
  const bool is_known = seat >= 0 && std::cmp_less(seat, seat_names_.size());
  return is_known ? seat_names_[seat] : "seat " + std::to_string(seat);
}

std::string Texts::placed(const Place& place, const std::string& cause) const {
  return place.code.empty() ? cause : word("place", place.code, place.details) + ": " + cause;
}

std::string Texts::error(const Error& error) const {
  return placed(error.place, word("error", error.code, error.details));
}

std::string Texts::warning(const Warning& warning) const {
  return placed(warning.place, word("warning", warning.code, warning.details));
}

std::optional<std::string> Texts::event(const Json& event) const {
  return find("event." + std::string(event.at("type").as_string()), values_in(event));
}

std::string Texts::move_name(const Advice& advice) const {
  return word("move", advice.name.code, advice.name.values);
}

std::string Texts::line(const AnyPosition& position, std::span<const std::string> moves) const {
  const auto played = position.clone();
  std::string text;
  for (const std::string& move : moves) {
    const Phrase name = played->coach()->name(move);
    const char* separator = name.code == "plain" ? " " : ", ";
    text.append(text.empty() ? "" : separator).append(word("move", name.code, name.values));
    played->play(seat_to_act(*played), move, nullptr).value();
  }
  return text;
}

std::string Texts::reason(const Advice& advice, std::optional<Seat> reader) const {
  std::vector<Detail> values = advice.reason.values;
  constexpr std::string_view suffix = "word";
  for (const Detail& value : advice.reason.values) {
    if (!value.name.ends_with("_word")) continue;
    const auto owned_by = [&](Seat owner) {
      const auto yours = owner == reader ? find("word." + value.text + ".your") : std::nullopt;
      return yours ? *yours : find("whose", {{"seat", owner}, {"thing", shown(value)}}).value();
    };
    const std::string stem = value.name.substr(0, value.name.size() - suffix.size());
    values.emplace_back(stem + "own", owned_by(advice.seat));
    values.emplace_back(stem + "their", owned_by(1 - advice.seat));
  }
  values.emplace_back("move", move_name(advice));
  return word("reason", advice.reason.code, values);
}

std::string Texts::shown(const Detail& value) const {
  if (value.name.ends_with("_word")) {
    const std::string key = "word." + value.text;
    const JsonObject& own = *tables_.front();
    return own.contains(key) ? std::string(own.at(key).as_string()) : value.text;
  }
  if (value.name != "seat" && !value.name.ends_with("_seat")) return value.text;
  const auto number = parse_int(value.text);
  return number ? seat(*number) : value.text;
}

}  // namespace ply
