#include "apps/server/table/server_messages.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <charconv>
#include <cmath>

#include "apps/host/texts.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/base/typed_text.hpp"
#include "apps/server/table/made_up_names.hpp"
#include "apps/server/table/message_handler.hpp"
#include "engine/core/error_json.hpp"
#include "engine/core/text.hpp"
#include "engine/match/match_json.hpp"

namespace ply::server {
namespace {

using boost::json::serialize;

template <class Enum, class Names>
std::string_view name_of(Enum value, const Names& names) {
  return names[static_cast<std::size_t>(value)];
}

/// Adds a move's id, which is kept as JSON text, unless it has none or the text is not JSON.
void add_id(JsonObject& json, std::string_view text) {
  if (text.empty()) return;
  boost::json::error_code error;
  Json id = boost::json::parse(text, error);
  if (error) return;
  if (double* number = id.if_double()) {
    // The JSON parser may be off in the last digit, and the client looks for the same number.
    std::from_chars(text.data(), text.data() + text.size(), *number);
    if (!std::isfinite(*number)) return;
  }
  json["id"] = std::move(id);
}

void add_times(JsonObject& json, const Table& table, Moment now) {
  json["seq"] = table.seq();
  json["now"] = now;
  json["waited_ms"] = std::max<Moment>(now - table.last_entry_at(), 0);
}

JsonObject seat_json(const Table& table, Seat seat, const Config& config) {
  const SeatState& state = table.seats()[seat];
  JsonObject json{{"player", player_text(state.player.player)}, {"taken", state.is_taken}};
  if (!state.is_taken && !state.token.empty()) json["kept"] = true;
  if (!state.is_person()) return json;
  if (!state.player.name.empty()) json["name"] = shown_name(table, seat, config);
  json["present"] = state.is_present();
  if (state.cover_level > 0) json["covered"] = true;
  if (const Moment at = cover_at(table, seat, config); at != never) {
    json["cover_at"] = at;
    json["claim_at"] = claim_at(table, seat, config);
  }
  return json;
}

JsonObject offers_json(const Table& table) {
  JsonObject json;
  for (const OfferKind offer : {OfferKind::draw, OfferKind::take_back, OfferKind::rematch}) {
    const OfferState& offer_state = table.offer_state(offer);
    if (offer_state.in_favour.empty()) continue;
    const std::vector<Seat> seats = offer_state.in_favour.list();
    json[name_of(offer, offer_names)] =
        JsonObject{{"by", offer_state.asker}, {"agreed", JsonArray(seats.begin(), seats.end())}};
  }
  return json;
}

JsonObject dice_json(const Table& table, const DiceKey& key) {
  JsonObject json{{"commitment", key.commitment}};
  if (table.phase() != Phase::waiting) json["entropy"] = key.entropy;
  if (!table.is_open()) json["seed"] = to_hex(key.seed);
  JsonArray earlier;
  for (const EarlierSeed& one : key.earlier) {
    JsonObject sent{{"commitment", one.commitment}, {"until", one.until}};
    if (!table.is_open()) sent["seed"] = to_hex(one.seed);
    earlier.emplace_back(std::move(sent));
  }
  if (!earlier.empty()) json["earlier"] = std::move(earlier);
  return json;
}

std::string_view chat_mode(const Table& table) {
  if (!table.has_chat()) return "off";
  return table.config().access == Access::by_link ? "free" : "phrases";
}

JsonObject table_json(const Table& table, const Config& config) {
  const TableConfig& table_config = table.config();
  JsonObject json{{"type", "table"},
                  {"phase", name_of(table.phase(), phase_names)},
                  {"access", name_of(table_config.access, access_names)},
                  {"code", code_of_table(table_config.id)},
                  {"chat", chat_mode(table)},
                  {"anyone_fills", table.lets_anyone_fill()},
                  {"offers", offers_json(table)}};
  JsonArray& seats = json["seats"].emplace_array();
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    seats.emplace_back(seat_json(table, seat, config));
  }
  json["earlier"] = JsonObject{
      {"wins", JsonArray(table_config.score.wins.begin(), table_config.score.wins.end())},
      {"draws", table_config.score.draws}};
  if (has_made_up_names(table_config, config)) json["made_up_names"] = true;
  if (table_config.turn_ms > 0) json["turn_ms"] = table_config.turn_ms;
  if (const std::string& date = table.match().header().date; !date.empty()) json["date"] = date;
  if (!table.restore_id().empty()) json["restored"] = table.restore_id();
  if (const auto& key = table.match().header().dice) json["dice"] = dice_json(table, *key);
  if (table.phase() == Phase::over) {
    json["result"] = to_json(result_json(table.match().line()));
  }
  if (table.has_rematch()) json["next"] = table_config.next_id;
  return json;
}

bool has_only_finite_numbers(const Json& json) {
  if (const auto* items = json.if_array())
    return std::ranges::all_of(*items, has_only_finite_numbers);
  if (const auto* members = json.if_object()) {
    return std::ranges::all_of(
        *members, [](const auto& member) { return has_only_finite_numbers(member.value()); });
  }
  return !json.is_double() || std::isfinite(json.get_double());
}

/// Nothing if the stored line is damaged.
std::optional<Json> listing_json(std::string_view stored, const Config& config) {
  boost::json::error_code error;
  Json listing = boost::json::parse(stored, error);
  const auto id = Field(listing)["id"].text();
  if (error || !id || !Field(listing)["seats"].items() || !has_only_finite_numbers(listing)) {
    return std::nullopt;
  }
  if (config.shows_typed_names) return listing;
  Seat seat = 0;
  for (Json& state : listing.at("seats").get_array()) {
    if (const auto name = Field(state)["name"].text()) {
      state.at("name") = Json(public_name(*name, *id, seat));
    }
    ++seat;
  }
  listing.get_object()["made_up_names"] = true;
  return listing;
}

}  // namespace

std::string joined_text(const Table& table, std::optional<Seat> seat, std::string_view token,
                        bool is_host, Moment now) {
  JsonObject json{{"type", "joined"},
                  {"seat", seat ? Json(*seat) : Json()},
                  {"token", seat && !token.empty() ? Json(token) : Json()},
                  {"host", is_host}};
  if (!table.restore_id().empty()) json["restored"] = table.restore_id();
  add_times(json, table, now);
  return serialize(json);
}

std::string pong_text(const Table& table, Moment now) {
  JsonObject json{{"type", "pong"}};
  add_times(json, table, now);
  return serialize(json);
}

std::string entry_message_text(const Table& table, int seq) {
  constexpr std::size_t most_members = 8;
  JsonObject json(most_members);
  json["type"] = "entry";
  json["seq"] = seq;
  const EntryInfo& entry_info = table.entry_info(seq);
  add_id(json, entry_info.id);
  if (entry_info.is_default) json["default"] = true;
  JsonObject entry = to_json(entry_json(table.match().entries()[seq - 1])).as_object();
  for (auto& member : entry) json[member.key()] = std::move(member.value());
  return serialize(json);
}

std::string table_text(const Table& table, const Config& config, std::optional<int> watchers) {
  JsonObject json = table_json(table, config);
  if (watchers) json["watchers"] = *watchers;
  return serialize(json);
}

std::string chat_text(const ChatLine& line) {
  return serialize(JsonObject{{"type", "chat"},
                              {"number", line.number},
                              {"seat", line.seat},
                              {line.is_phrase ? "phrase" : "text", line.text}});
}

std::string position_message_text(const Table& table) {
  JsonObject json = to_json(position_json(table.match().line())).as_object();
  json["type"] = "position";
  json["seq"] = table.seq();
  return serialize(json);
}

std::string error_text(const Error& error, const AnyGame* game, std::string_view id) {
  JsonObject json{{"type", "error"}};
  const Json parts = to_json(error_json(error));
  for (const auto& [key, value] : parts.as_object()) json[key] = value;
  json["message"] = Texts(game).error(error);
  add_id(json, id);
  // Rules may quote a part of a move, and cut it inside a character.
  return as_valid_utf8(serialize(json));
}

std::string table_record_text(const Table& table, const Config& config) {
  return table_record_text(table.match(), record_changes(table, config));
}

RecordChanges record_changes(const Table& table, const Config& config) {
  JsonObject json;
  std::vector<Participant> seats = table.match().header().seats;
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    if (!seats[seat].name.empty()) seats[seat].name = shown_name(table, seat, config);
  }
  json["seats"] = to_json(seats);
  json["id"] = table.config().id;
  json["table"] = table_json(table, config);
  const std::vector<Seat> must = table.match().turn().must.list();
  json["turn"] =
      table.phase() == Phase::playing ? JsonArray(must.begin(), must.end()) : JsonArray();
  return {table.is_open(), std::move(json)};
}

std::string table_record_text(const AnyMatch& match, const RecordChanges& changes) {
  JsonObject json = to_json(record_json(match)).as_object();
  if (changes.hides_dice) json.erase("dice");
  for (const auto& [key, value] : changes.members) json[key] = value;
  return serialize(json);
}

std::string listing_of(const Table& table) {
  const TableConfig& table_config = table.config();
  if (table_config.access != Access::listed || !table.is_open()) return "";
  JsonArray seats;
  for (const SeatState& state : table.seats()) {
    JsonObject seat{{"player", player_text(state.player.player)}, {"taken", state.is_taken}};
    if (!state.player.name.empty()) seat["name"] = state.player.name;
    seats.emplace_back(std::move(seat));
  }
  JsonObject json{{"id", table_config.id},
                  {"game", table_config.header.game},
                  {"phase", name_of(table.phase(), phase_names)},
                  {"seats", std::move(seats)}};
  if (table_config.header.clock) json["clock"] = to_json(*table_config.header.clock);
  if (table_config.turn_ms > 0) json["turn_ms"] = table_config.turn_ms;
  return serialize(json);
}

PublicList public_list_of(std::span<const std::string> listings, const Config& config) {
  std::set<std::string> ids;
  JsonObject json;
  JsonArray& tables = json["tables"].emplace_array();
  for (const std::string& stored : listings) {
    auto listing = listing_json(stored, config);
    if (!listing) continue;
    ids.emplace(listing->at("id").get_string());
    tables.push_back(std::move(*listing));
  }
  return {serialize(json), std::move(ids)};
}

}  // namespace ply::server
