#include "engine/match/record_json.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/core/text.hpp"

namespace ply {
namespace {

/// An entry as it is read. Its `left_ms` is ignored whatever it holds, since a match recomputes it.
struct RecordEntry : EntryJson {
  static constexpr std::string_view optional_members = "by_hand ms";
};
BOOST_DESCRIBE_STRUCT(RecordEntry, (), (actor, move, by_hand, ms))

/// The JSON library writes 3.5 as "3.5E0". An error should quote the number as it was typed.
std::string decimal_text(const Json& number) {
  constexpr int most_zeros = 20;
  std::string text = json_text(number);
  const std::size_t mark = text.find('E');
  const auto exponent = parse_int(std::string_view(text).substr(mark + 1));
  if (mark == std::string::npos || !exponent || std::abs(*exponent) > most_zeros) return text;
  std::string digits = text.substr(0, mark);
  std::erase_if(digits, [](char symbol) { return !is_digit(symbol); });
  digits.insert(0, std::max(-*exponent, 0), '0');
  const std::size_t point = std::max(*exponent, 0) + 1;
  digits.resize(std::max(digits.size(), point), '0');
  if (point < digits.size()) digits.insert(point, ".");
  return (text.starts_with('-') ? "-" : "") + digits;
}

std::string setting_text(const Json& value) {
  if (value.is_string()) return std::string(value.get_string());
  // Some programs write every number with a point.
  if (const auto number = from_json<int>(value)) return std::to_string(*number);
  return value.is_double() ? decimal_text(value) : json_text(value);
}

Expected<Settings> settings_of(const OrText<OptionsJson>& options) {
  const auto* text = std::get_if<std::string>(&options);
  return from_json<Settings>(text != nullptr ? to_json(*text)
                                             : std::get<OptionsJson>(options).values);
}

Expected<std::vector<Participant>> seats_of(const OrText<std::vector<OrText<Participant>>>& given) {
  std::vector<Participant> seats;
  if (const auto* text = std::get_if<std::string>(&given)) {
    for (const std::string_view word : split(*text, ", \t\r\n")) {
      const auto player = parse_seat(word);
      if (!player) return failure(player);
      seats.push_back(*player);
    }
    return seats;
  }
  for (const auto& seat : std::get<0>(given)) {
    if (const auto* participant = std::get_if<Participant>(&seat)) {
      seats.push_back(*participant);
      continue;
    }
    const auto player = parse_seat(std::get<std::string>(seat));
    if (!player) return in_field(in_item(player.error(), seats.size()).error(), "seats");
    seats.push_back(*player);
  }
  return seats;
}

Expected<std::vector<TimeControl>> clocks_of(const HeaderJson& json) {
  if (!json.clock) return json.clocks;
  const auto* text = std::get_if<std::string>(&*json.clock);
  auto clocks = text == nullptr ? std::vector{std::get<TimeControl>(*json.clock)}
                                : parse_time_controls(*text);
  if (!clocks) return in_field(clocks.error(), "clock");
  if (clocks->empty()) return json.clocks;
  if (!json.clocks.empty()) return fail("clock_and_clocks");
  return clocks;
}

/// A reader of version 1 would ignore a delay and unequal clocks, and so get the times wrong.
int version_for(const Header& header) {
  const auto shared = shared_clock(header.clocks);
  return header.clocks.empty() || (shared && shared->delay_ms == 0) ? 1 : 2;
}

/// A game without an id, such as one of the arena, leaves out an origin that a reader would assume.
std::optional<Origin> written_origin(const Header& header) {
  const Origin assumed = header.position.empty() ? Origin::here : Origin::position;
  if (header.id.empty() && header.origin == assumed) return std::nullopt;
  return header.origin;
}

/// Runs before the rest is read, so that another kind of file or a newer record is named as such.
Expected<void> check_format(const Json& record) {
  const auto format = from_json<std::string_view>(member_of(record, "format"));
  if (!format || *format != MatchRecordJson{}.format)
    return fail(format == "plyboard-study" ? "is_study" : "not_a_record");
  const auto version = from_json<int>(member_of(record, "version"));
  if (!version) return in_field(version.error(), "version");
  if (*version < 1) return in_field({"not_a_record"}, "version");
  if (*version > record_version) {
    return fail("newer_record", {{"version", *version}, {"known", record_version}});
  }
  // A request may leave these to their defaults, but a record that lacks one is damaged.
  for (const std::string_view name : {"revision", "options", "seats"}) {
    if (member_of(record, name).is_null()) return in_field({"missing"}, name);
  }
  return {};
}

Expected<Entry> read_entry(const Json& json) {
  RecordEntry entry;
  if (const auto read = read_json(json, entry); !read) return failure(read);
  return entry_of(std::move(entry));
}

}  // namespace

Json JsonCodec<RandomBits>::write(const RandomBits& bits) {
  return to_json(to_hex(bits));
}

Expected<void> JsonCodec<RandomBits>::read(const Json& json, RandomBits& bits) {
  if (!json.is_string()) return wrong_kind(json, "not_text");
  if (!parse_hex(json.get_string(), bits)) return fail("not_256_bits");
  return {};
}

Json JsonCodec<Player>::write(const Player& player) {
  return to_json(player_text(player));
}

Expected<void> JsonCodec<Player>::read(const Json& json, Player& player) {
  if (!json.is_string()) return wrong_kind(json, "not_text");
  const auto parsed = parse_player(json.get_string());
  if (!parsed) return failure(parsed);
  player = *parsed;
  return {};
}

Json JsonCodec<Settings>::write(const Settings& settings) {
  JsonObject object;
  for (const auto& [key, value] : settings) object.emplace(key, value);
  return object;
}

Expected<void> JsonCodec<Settings>::read(const Json& json, Settings& settings) {
  if (json.is_string()) {
    auto parsed = parse_settings(json.get_string());
    if (!parsed) return failure(parsed);
    settings = std::move(*parsed);
    return {};
  }
  if (!json.is_object()) return wrong_kind(json, "not_object");
  for (const auto& member : json.get_object()) {
    settings.push_back({std::string(member.key()), setting_text(member.value())});
  }
  return {};
}

Json JsonCodec<ActorJson>::write(ActorJson actor) {
  return actor.value == chance_actor ? Json("chance") : Json(actor.value);
}

Expected<void> JsonCodec<ActorJson>::read(const Json& json, ActorJson& actor) {
  if (json.is_string() && lower_case(trimmed(json.get_string())) == "chance") {
    actor.value = chance_actor;
    return {};
  }
  if (!read_json(json, actor.value) || actor.value < 0) return wrong_kind(json, "not_actor");
  return {};
}

Expected<void> JsonCodec<OptionsJson>::read(const Json& json, OptionsJson& options) {
  if (!json.is_object()) return wrong_kind(json, "not_object");
  options.values = json;
  return {};
}

Expected<Record> parse_record(std::string_view bytes) {
  const auto json = parse_json(bytes);
  if (!json) return failure(json);
  return read_record(*json);
}

Expected<Record> read_record(const Json& record) {
  if (const auto known = check_format(record); !known) return failure(known);
  const auto game = from_json<std::string_view>(member_of(record, "game"));
  if (!game) return in_field(game.error(), "game");
  const auto header_json = from_json<HeaderJson>(record);
  if (!header_json) return failure(header_json);
  auto header = header_of(*game, *header_json);
  if (!header) return failure(header);
  // A server's record has the id of its table, which is a key for watching and not the game's id.
  if (member_of(record, "table").is_object()) {
    header->id.clear();
    header->origin = Origin::online;
  }

  const Json& entries = member_of(record, "entries");
  if (!entries.is_array()) return in_field(wrong_kind(entries, "not_list").error(), "entries");
  if (entries.get_array().size() > max_entries) {
    return fail("too_many_entries", {{"limit", static_cast<long long>(max_entries)}});
  }
  Record read{std::move(*header)};
  for (const Json& json : entries.get_array()) {
    auto entry = read_entry(json);
    if (!entry) return in_field(in_item(entry.error(), read.entries.size()).error(), "entries");
    read.entries.push_back(std::move(*entry));
  }
  if (const Json& tree = member_of(record, "tree"); !tree.is_null()) {
    if (const auto nodes = read_json(tree, read.tree); !nodes)
      return in_field(nodes.error(), "tree");
  }
  return read;
}

Expected<std::span<const Json>> chapters_in(const Json& file) {
  if (from_json<std::string_view>(member_of(file, "format")) != "plyboard-study")
    return std::span(&file, 1);
  const auto version = from_json<int>(member_of(file, "version"));
  if (!version) return in_field(version.error(), "version");
  if (*version > study_version)
    return fail("newer_record", {{"version", *version}, {"known", study_version}});
  const Json& chapters = member_of(file, "chapters");
  if (!chapters.is_array()) return in_field(wrong_kind(chapters, "not_list").error(), "chapters");
  if (chapters.get_array().empty()) return fail("no_games");
  return std::span(chapters.get_array().data(), chapters.get_array().size());
}

Expected<Header> header_of(std::string_view game, const HeaderJson& json) {
  auto options = json.options ? settings_of(*json.options) : Settings{};
  if (!options) return failure(options);
  auto seats = json.seats ? seats_of(*json.seats) : std::vector<Participant>{};
  if (!seats) return failure(seats);
  auto clocks = clocks_of(json);
  if (!clocks) return failure(clocks);
  return Header{.game = std::string(game),
                .revision = json.revision,
                .options = std::move(*options),
                .seats = std::move(*seats),
                .position = json.position,
                .dice = json.dice,
                .clocks = std::move(*clocks),
                .tags = json.tags,
                .date = json.date,
                .id = json.id,
                .origin = json.origin.value_or(Origin::here),
                .help = json.help};
}

Expected<Entry> entry_of(EntryJson json) {
  if (json.ms && *json.ms < 0) return in_field({"negative_time"}, "ms");
  Entry entry{json.actor.value, std::move(json.move), json.by_hand};
  if (json.ms) entry.timing = Timing{.spent_ms = *json.ms};
  return entry;
}

std::vector<TimeControl> unequal_clocks(const Header& header) {
  return shared_clock(header.clocks) ? std::vector<TimeControl>{} : header.clocks;
}

OptionsJson options_json(const Options& options, Documents documents) {
  OptionsJson json;
  for (const auto& [key, value] : options.values()) {
    json.values.get_object()[key] = option_value_json(value, documents);
  }
  return json;
}

EntryJson entry_json(const Entry& entry) {
  EntryJson json{{entry.actor}, entry.move, entry.by_hand};
  if (entry.timing) {
    json.ms = entry.timing->spent_ms;
    json.left_ms = entry.timing->left_ms;
  }
  return json;
}

MatchRecordJson record_json(const AnyMatch& match) {
  const Header& header = match.header();
  MatchRecordJson json{.version = version_for(header),
                       .id = header.id,
                       .origin = written_origin(header),
                       .game = header.game,
                       .revision = *header.revision,
                       .options = options_json(match.options(), Documents::in_full),
                       .seats = header.seats,
                       .position = header.position,
                       .dice = header.dice,
                       .clock = shared_clock(header.clocks),
                       .clocks = unequal_clocks(header),
                       .date = header.date,
                       .tags = header.tags,
                       .help = match.all_help()};
  for (const Entry& entry : match.entries()) json.entries.push_back(entry_json(entry));
  if (match.has_notes()) json.tree = match.tree().nodes;
  return json;
}

std::string record_text(const AnyMatch& match) {
  const Json record = to_json(record_json(match));
  std::string text = "{";
  for (const auto& [key, value] : record.get_object()) {
    text.append(text.size() > 1 ? ",\n  \"" : "\n  \"").append(key).append("\": ");
    if (key != "entries" && key != "tree") {
      text += json_text(value);
      continue;
    }
    text += '[';
    std::string_view separator = "\n    ";
    for (const Json& item : value.get_array())
      text.append(std::exchange(separator, ",\n    ")).append(json_text(item));
    text += "\n  ]";
  }
  return text + "\n}\n";
}

}  // namespace ply
