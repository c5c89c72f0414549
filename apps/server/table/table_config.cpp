#include "apps/server/table/table_config.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "apps/host/clock.hpp"
#include "apps/host/dice.hpp"
#include "apps/server/base/secrets.hpp"
#include "engine/match/record_json.hpp"

namespace ply::server {
namespace {

constexpr int quick_turn_ms = 60'000;
constexpr int least_slow_ms = 6 * 3'600'000;

/// The header's part of a request. The dice, the revision and the names are not the asker's to set.
Expected<Header> read_wanted_header(const Field& request) {
  if (const auto keys = request.keys(); !keys) return failure(keys);
  JsonObject wanted;
  for (const std::string_view key : {"game", "options", "seats", "position", "clock"}) {
    if (request[key].is_present()) wanted[key] = request[key].json();
  }
  if (request["clock"]["turn_ms"].is_present()) wanted.erase("clock");
  const Json json = std::move(wanted);
  const auto game = request["game"].text();
  if (!game) return failure(game);
  const auto header_json = from_json<HeaderJson>(json);
  if (!header_json) return failure(header_json);
  auto header = header_of(*game, *header_json);
  if (!header) return header;
  for (Participant& player : header->seats) player.name.clear();
  return header;
}

Expected<int> read_turn_limit(const Field& clock) {
  if (!clock["turn_ms"].is_present()) return 0;
  const auto limit = clock["turn_ms"].number();
  if (limit && (!TimeControl{*limit}.is_valid() || clock["start_ms"].is_present())) {
    return clock.blame(Error{"bad_turn_limit"});
  }
  return limit;
}

Expected<TableConfig> table_config_for(Games games, Header header, const Field& request) {
  const auto turn_ms = read_turn_limit(request["clock"]);
  if (!turn_ms) return failure(turn_ms);
  header.dice.emplace();
  const auto match = AnyMatch::open(games, std::move(header));
  if (!match) return failure(match);

  const bool is_unattended = std::ranges::all_of(match->header().seats, &Participant::is_bot);
  TableConfig table_config{.header = is_unattended ? match->unattended_header() : match->header(),
                           .turn_ms = *turn_ms};
  // A game with people in it gets its date when the last seat is taken.
  if (is_unattended) table_config.header.date = local_date();
  table_config.kept_for.resize(match->seat_count());
  table_config.score.wins.resize(match->seat_count());
  renew_secrets(table_config);
  return table_config;
}

}  // namespace

bool TableConfig::is_slow() const {
  return std::max(turn_ms, header.clock.value_or(TimeControl{}).start_ms) >= least_slow_ms;
}

bool TableConfig::is_rematch() const {
  return !std::ranges::all_of(kept_for, &std::string::empty);
}

Expected<TableConfig> read_new_table(Games games, const Field& request) {
  auto header = read_wanted_header(request);
  if (!header) return failure(header);
  const auto is_public = request["public"].flag_or(false);
  if (!is_public) return failure(is_public);
  const auto has_chat = request["chat"].flag_or(true);
  if (!has_chat) return failure(has_chat);

  auto table_config = table_config_for(games, std::move(*header), request);
  if (!table_config) return table_config;
  table_config->access = *is_public ? Access::listed : Access::by_link;
  table_config->has_chat = *has_chat;
  return table_config;
}

Expected<TableConfig> read_quick_table(Games games, const Field& request) {
  auto header = read_wanted_header(request);
  if (!header) return failure(header);
  const auto game = find_game(games, header->game);
  if (!game) return failure(game);
  header->seats.assign(std::max(2, (*game)->info.min_seats), Participant{});
  header->position.clear();

  auto table_config = table_config_for(games, std::move(*header), request);
  if (!table_config) return table_config;
  table_config->access = Access::quick;
  if (!table_config->is_timed()) table_config->turn_ms = quick_turn_ms;
  return table_config;
}

void renew_secrets(TableConfig& table_config) {
  table_config.id = new_table_id();
  table_config.next_id = new_table_id();
  if (!table_config.header.dice) return;
  table_config.header.dice = secret_dice_key();
  table_config.header.dice->commitment = commitment_to(*table_config.header.dice);
}

std::string pool_of(const TableConfig& table_config) {
  const TimeControl clock = table_config.header.clock.value_or(TimeControl{});
  JsonArray wanted{table_config.header.game, table_config.turn_ms, clock.start_ms,
                   clock.increment_ms};
  for (const Setting& setting : table_config.header.options) wanted.emplace_back(setting.value);
  return digest_of(boost::json::serialize(wanted));
}

std::string table_config_text(Games games, const TableConfig& table_config) {
  return boost::json::serialize(JsonObject{
      {"id", table_config.id},
      {"next_id", table_config.next_id},
      {"made_at", table_config.made_at},
      {"record", to_json(record_json(AnyMatch::open(games, table_config.header).value()))},
      {"turn_ms", table_config.turn_ms},
      {"access", access_names[static_cast<std::size_t>(table_config.access)]},
      {"chat", table_config.has_chat},
      {"host", table_config.host},
      {"creator", table_config.creator},
      {"kept_for", JsonArray(table_config.kept_for.begin(), table_config.kept_for.end())},
      {"wins", JsonArray(table_config.score.wins.begin(), table_config.score.wins.end())},
      {"draws", table_config.score.draws},
  });
}

TableConfig parse_table_config(std::string_view text) {
  const Json json = boost::json::parse(text);
  const auto text_at = [&](std::string_view key) { return std::string(json.at(key).as_string()); };
  const auto access = std::ranges::find(access_names, text_at("access"));
  if (access == access_names.end()) throw std::runtime_error("unknown access");

  TableConfig table_config{.id = text_at("id"),
                           .next_id = text_at("next_id"),
                           .made_at = json.at("made_at").to_number<Moment>(),
                           .header = read_record(json.at("record")).value().header,
                           .turn_ms = json.at("turn_ms").to_number<int>(),
                           .access = static_cast<Access>(access - access_names.begin()),
                           .has_chat = json.at("chat").as_bool(),
                           .host = text_at("host"),
                           .creator = text_at("creator"),
                           .score = {.draws = json.at("draws").to_number<int>()}};
  for (std::size_t seat = 0; seat < table_config.header.seats.size(); ++seat) {
    table_config.kept_for.emplace_back(json.at("kept_for").at(seat).as_string());
    table_config.score.wins.push_back(json.at("wins").at(seat).to_number<int>());
  }
  return table_config;
}

}  // namespace ply::server
