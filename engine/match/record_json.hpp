#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json_codec.hpp"
#include "engine/match/any_match.hpp"
#include "engine/match/documents.hpp"
#include "engine/match/record.hpp"

// The JSON of a record and of its parts. docs/formats.md describes it.

namespace ply {

/// 64 hexadecimal digits.
template <>
struct JsonCodec<RandomBits> {
  static constexpr std::string_view typescript = "string";
  static Json write(const RandomBits& bits);
  static Expected<void> read(const Json& json, RandomBits& bits);
};

/// "human", "bot:3" or "bot:max".
template <>
struct JsonCodec<Player> {
  static constexpr std::string_view typescript = "string";
  static Json write(const Player& player);
  static Expected<void> read(const Json& json, Player& player);
};

/// An object of texts. A value of another kind is read as its JSON text.
template <>
struct JsonCodec<Settings> {
  static constexpr std::string_view typescript = "Record<string, string>";
  static Json write(const Settings& settings);
  static Expected<void> read(const Json& json, Settings& settings);
};

/// A seat's number, or "chance".
struct ActorJson {
  Actor value = 0;
};

template <>
struct JsonCodec<ActorJson> {
  static constexpr std::string_view typescript = "number | 'chance'";
  static Json write(ActorJson actor);
  static Expected<void> read(const Json& json, ActorJson& actor);
};

/// An object with a value for some or all of a game's options.
struct OptionsJson {
  Json values = JsonObject();
};

template <>
struct JsonCodec<OptionsJson> {
  static constexpr std::string_view typescript =
      "Record<string, number | boolean | string | object>";
  static Json write(const OptionsJson& options) { return options.values; }
  static Expected<void> read(const Json& json, OptionsJson& options);
};

BOOST_DESCRIBE_STRUCT(Participant, (), (player, name, character, helper))
BOOST_DESCRIBE_STRUCT(EarlierSeed, (), (seed, commitment, until))
BOOST_DESCRIBE_STRUCT(DiceKey, (), (seed, entropy, commitment, earlier))
BOOST_DESCRIBE_STRUCT(TimeControl, (), (start_ms, increment_ms, delay_ms))
BOOST_DESCRIBE_ENUM(Origin, here, position, file, retry, online)
BOOST_DESCRIBE_STRUCT(Help, (), (hints, analyses, undos, helper))

BOOST_DESCRIBE_ENUM(ShapeColour, green, red, yellow, blue)
BOOST_DESCRIBE_ENUM(ShapeMark, circle, triangle, square, cross)
BOOST_DESCRIBE_STRUCT(Shape, (), (from, to, colour, mark, label))
BOOST_DESCRIBE_STRUCT(Property, (), (format, name, value))
BOOST_DESCRIBE_STRUCT(Notes, (), (intro, comment, glyphs, shapes, clock_ms, spent_ms, properties))
BOOST_DESCRIBE_STRUCT(GameNode, (Notes), (ply, seat, move))

struct EntryJson {
  static constexpr std::string_view optional_members = "by_hand ms left_ms";

  ActorJson actor{};
  std::string move{};
  bool by_hand = false;
  std::optional<int> ms{};       ///< With a clock: the time that the entry took.
  std::optional<int> left_ms{};  ///< With a clock: the time that its actor then had.
};
BOOST_DESCRIBE_STRUCT(EntryJson, (), (actor, move, by_hand, ms, left_ms))

/// A header, apart from its game, in any of the forms that a record or a request may give it.
struct HeaderJson {
  static constexpr std::string_view optional_members =
      "revision options seats position dice clock clocks date tags id origin help";

  std::optional<int> revision{};
  std::optional<OrText<OptionsJson>> options{};                     ///< As text: "K=V,K=V".
  std::optional<OrText<std::vector<OrText<Participant>>>> seats{};  ///< As text: "human,bot:3".
  std::string position{};
  std::optional<DiceKey> dice{};
  std::optional<OrText<TimeControl>> clock{};  ///< As text: "5+3", "5d3" or "5+3,3+0".
  std::vector<TimeControl> clocks{};           ///< By seat, in place of `clock`.
  std::string date{};
  Settings tags{};
  std::string id{};
  std::optional<Origin> origin{};
  std::vector<Help> help{};
};
BOOST_DESCRIBE_STRUCT(HeaderJson, (),
                      (revision, options, seats, position, dice, clock, clocks, date, tags, id,
                       origin, help))

/// A record as it is written.
struct MatchRecordJson {
  static constexpr std::string_view optional_members =
      "id origin position dice clock clocks date tags help tree";

  std::string_view format = "plyboard-record";
  int version = 1;
  std::string id{};
  std::optional<Origin> origin{};
  std::string game{};
  int revision = 1;
  OptionsJson options{};
  std::vector<Participant> seats{};
  std::string position{};
  std::optional<DiceKey> dice{};
  std::optional<TimeControl> clock{};
  std::vector<TimeControl> clocks{};  ///< By seat, in place of `clock`, if they differ.
  std::string date{};
  Settings tags{};
  std::vector<Help> help{};
  std::vector<EntryJson> entries{};
  std::vector<GameNode> tree{};  ///< Only if the game has variations or notes.
};
BOOST_DESCRIBE_STRUCT(MatchRecordJson, (),
                      (format, version, id, origin, game, revision, options, seats, position, dice,
                       clock, clocks, date, tags, help, entries, tree))

/// Reads a record's form. `AnyMatch::replay` says whether its moves are legal.
Expected<Record> parse_record(std::string_view bytes);
Expected<Record> read_record(const Json& record);

/// The records in a study's file. Any other value is taken to be one record.
Expected<std::span<const Json>> chapters_in(const Json& file);

Expected<Header> header_of(std::string_view game, const HeaderJson& json);
Expected<Entry> entry_of(EntryJson json);

/// The header's clocks if they differ, or else none.
std::vector<TimeControl> unequal_clocks(const Header& header);

OptionsJson options_json(const Options& options, Documents documents = Documents::by_name);
EntryJson entry_json(const Entry& entry);
MatchRecordJson record_json(const AnyMatch& match);

/// The record as a file: JSON with one entry or node to a line.
std::string record_text(const AnyMatch& match);

}  // namespace ply
