#include "apps/server/table/server_messages.hpp"

#include <algorithm>
#include <boost/json/parse.hpp>
#include <charconv>
#include <cmath>

#include "apps/host/texts.hpp"
#include "apps/server/base/secrets.hpp"
#include "apps/server/base/typed_text.hpp"
#include "apps/server/table/departures.hpp"
#include "apps/server/table/made_up_names.hpp"

namespace ply::server {
namespace {

/// Returns nothing if the text is empty or damaged.
std::optional<MoveId> parse_move_id(std::string_view text) {
  if (text.empty()) return std::nullopt;
  boost::json::error_code error;
  Json id = boost::json::parse(text, error);
  if (error) return std::nullopt;
  if (double* number = id.if_double()) {
    // The JSON parser may be off in the last digit, and the client looks for the same number.
    std::from_chars(text.data(), text.data() + text.size(), *number);
    if (!std::isfinite(*number)) return std::nullopt;
  }
  std::optional<MoveId> parsed(std::in_place);
  parsed->value = std::move(id);
  return parsed;
}

ServerTime server_time(const Table& table, Moment now) {
  return {table.seq(), now, std::max<Moment>(now - table.last_entry_at(), 0)};
}

TableSeatJson seat_json(const Table& table, Seat seat, const Config& config) {
  const SeatState& state = table.seats()[seat];
  TableSeatJson json{
      .player = state.player.player, .taken = state.is_taken, .kept = state.is_kept()};
  json.character = state.player.character;
  if (!state.is_person()) return json;
  json.name = shown_name(table, seat, config);
  if (!has_made_up_names(table.config(), config)) json.picture = state.picture;
  json.present = state.is_present();
  json.covered = state.cover_level > 0;
  if (const Moment at = cover_at(table, seat, config); at != never) {
    json.cover_at = at;
    json.claim_at = claim_at(table, seat, config);
    json.claim_aborts = departure_aborts(table, seat, Cause::left);
  }
  return json;
}

std::optional<OpenOfferJson> offer_json(const Table& table, OfferKind kind) {
  const OfferState& offer = table.offer(kind);
  if (!offer.is_open()) return std::nullopt;
  OpenOfferJson json{offer.id, offer.asker, offer.in_favour.list()};
  if (kind == OfferKind::other_game) {
    json.game = table.offered_game()->game;
    json.options = table.offered_game()->options;
  }
  return json;
}

PublicDiceJson public_dice(const Table& table, const DiceKey& key) {
  PublicDiceJson json{key.commitment};
  if (table.phase() != Phase::waiting) json.entropy = key.entropy;
  if (!table.is_open()) json.seed = key.seed;
  for (const EarlierSeed& earlier : key.earlier) {
    json.earlier.push_back({earlier.commitment, earlier.until});
    if (!table.is_open()) json.earlier.back().seed = earlier.seed;
  }
  return json;
}

ChatMode chat_mode(const Table& table) {
  if (!table.has_chat()) return ChatMode::off;
  return table.config().access == Access::by_link ? ChatMode::free : ChatMode::phrases;
}

}  // namespace

JoinedMessage joined_message(const Table& table, std::optional<Seat> seat, std::string_view token,
                             bool is_host, Moment now) {
  JoinedMessage message{server_time(table, now), seat, std::nullopt, is_host, table.restore_id()};
  if (seat && !token.empty()) message.token = token;
  return message;
}

PongMessage pong_message(const Table& table, Moment now) {
  return {server_time(table, now)};
}

EntryMessage entry_message(const Table& table, int seq) {
  const EntryInfo& info = table.entry_info(seq);
  return {{seq, parse_move_id(info.id), info.is_default},
          entry_json(table.match().entries()[seq - 1])};
}

TableMessage table_message(const Table& table, const Config& config,
                           const std::optional<Role>& role, std::optional<int> watchers) {
  const TableConfig& table_config = table.config();
  const Header& header = table.match().header();
  TableMessage message{
      .phase = table.phase(),
      .access = table_config.access,
      .code = code_of_table(table_config.id),
      .chat = chat_mode(table),
      .anyone_fills = table.lets_anyone_fill(),
      .offers = {offer_json(table, OfferKind::draw), offer_json(table, OfferKind::take_back),
                 offer_json(table, OfferKind::rematch), offer_json(table, OfferKind::other_game)},
      .ended_offers = {table.offer(OfferKind::draw).ended, table.offer(OfferKind::take_back).ended,
                       table.offer(OfferKind::rematch).ended,
                       table.offer(OfferKind::other_game).ended},
      .earlier = table_config.score,
      .made_up_names = has_made_up_names(table_config, config),
      .turn_ms = table_config.turn_ms,
      .date = header.date,
      .restored = table.restore_id(),
      .watchers = watchers,
      .start = table_config.start,
      .started = table.has_started(),
      .closed = table.is_closed(),
      .freed = role && role->is_freed,
      .aborted = table.aborted()};
  if (table.waits_for_host()) message.host_present = !table.host_presences().empty();
  if (role) message.may = permissions_of(table, *role);
  for (Seat seat = 0; seat < table.seat_count(); ++seat) {
    message.seats.push_back(seat_json(table, seat, config));
  }
  message.opponents = table.opponents();
  if (header.dice) message.dice = public_dice(table, *header.dice);
  if (table.phase() == Phase::over) message.result = result_json(table.match().line());
  if (table.has_rematch()) message.next = table_config.next_id;
  return message;
}

PositionMessage position_message(const Table& table) {
  return {position_json(table.match().line()), table.seq()};
}

std::string error_text(const Error& error, const AnyGame* game, std::string_view id_text) {
  const ErrorMessage message{error_json(error), Texts(game).error(error), parse_move_id(id_text)};
  // A game's rules may quote part of a move, and cut it inside a character.
  return as_valid_utf8(wire_text(message));
}

std::string table_record_text(const Table& table, const Config& config) {
  return table_record_text(table.match(), record_without_match(table, config));
}

TableRecordJson record_without_match(const Table& table, const Config& config) {
  TableRecordJson record{{}, table.config().id, table_message(table, config)};
  if (table.phase() == Phase::playing) record.turn = table.match().turn().must.list();
  return record;
}

std::string table_record_text(const AnyMatch& match, TableRecordJson record) {
  static_cast<MatchRecordJson&>(record) = record_json(match);
  const TableMessage& table = record.table;
  if (table.phase == Phase::waiting || table.phase == Phase::playing) record.dice.reset();
  // The match has the stored names, and clients must see the same ones as in the table message.
  for (std::size_t seat = 0; seat < record.seats.size(); ++seat) {
    if (!record.seats[seat].name.empty()) record.seats[seat].name = table.seats[seat].name;
  }
  return wire_text(record);
}

std::string listing_of(const Table& table) {
  const TableConfig& table_config = table.config();
  if (table_config.access != Access::listed || !table.is_open()) return "";
  if (table.waits_for_host() && table.host_presences().empty()) return "";
  ListedTableJson listing{.id = table_config.id,
                          .game = table_config.header.game,
                          .phase = table.phase(),
                          .clock = shared_clock(table_config.header.clocks),
                          .turn_ms = table_config.turn_ms};
  for (const SeatState& state : table.seats()) {
    listing.seats.push_back(
        {.player = state.player.player, .taken = state.is_taken, .name = state.player.name});
  }
  return wire_text(listing);
}

TableListReply table_list(std::span<const std::string> listings, const Config& config) {
  TableListReply list;
  for (const std::string& stored : listings) {
    auto listing = from_json<ListedTableJson>(parse_json(stored).value_or(Json()));
    if (!listing) continue;
    listing->made_up_names = !config.shows_typed_names;
    for (Seat seat = 0; listing->made_up_names && seat < std::ssize(listing->seats); ++seat) {
      std::string& name = listing->seats[seat].name;
      name = std::string(public_name(name, listing->id, seat));
    }
    list.tables.push_back(std::move(*listing));
  }
  return list;
}

}  // namespace ply::server
