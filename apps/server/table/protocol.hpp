#pragma once

#include <boost/json/serialize.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "apps/server/table/table_event.hpp"
#include "engine/core/error_json.hpp"
#include "engine/match/match_json.hpp"
#include "engine/match/series.hpp"

// The JSON that clients and the server exchange. docs/protocol.md gives the meaning of each member,
// and tools/typescript-types declares the same types in TypeScript.

namespace ply::server {

BOOST_DEFINE_FIXED_ENUM_CLASS(Phase, std::uint8_t, waiting, playing, over, expired)
BOOST_DEFINE_FIXED_ENUM_CLASS(StartRule, std::uint8_t, when_full, by_host)
BOOST_DEFINE_FIXED_ENUM_CLASS(OfferOutcome, std::uint8_t, accepted, declined, withdrawn, lapsed)
BOOST_DEFINE_FIXED_ENUM_CLASS(ChatMode, std::uint8_t, free, phrases, off)
BOOST_DEFINE_FIXED_ENUM_CLASS(ChatPhrase, std::uint8_t, hello, good_luck, nice_move, oops, thanks,
                              good_game, one_more, bye)

/// How people find a table: by its link or code, in the public list, or through quick match.
enum class Access : std::uint8_t { by_link, listed, quick };

/// A client's own id for a move: a finite number or a short text.
struct MoveId {
  Json value{};
};

}  // namespace ply::server

namespace ply {

template <>
struct JsonCodec<server::Access> {
  static constexpr std::string_view typescript = "'private' | 'public' | 'quick'";
  static Json write(server::Access access);
  static Expected<void> read(const Json& json, server::Access& access);
};

template <>
struct JsonCodec<server::MoveId> {
  static constexpr std::string_view typescript = "string | number";
  static Json write(const server::MoveId& id) { return id.value; }
  static Expected<void> read(const Json& json, server::MoveId& id);
};

}  // namespace ply

namespace ply::server {

// Messages from a client's socket.

struct JoinRequest {
  static constexpr std::string_view type = "join";
  static constexpr std::string_view optional_members =
      "token host_token name picture entropy since watch seat";

  std::string token{};
  std::string host_token{};
  std::string name{};
  int picture = 0;  ///< The number of the person's portrait, or 0 for none.
  std::string entropy{};
  int since = 0;
  bool watch = false;
  std::optional<Seat> seat{};

  /// Not sent. True if `parse_message` replaced a missing or short token with a new one.
  bool is_token_new = false;
};
BOOST_DESCRIBE_STRUCT(JoinRequest, (),
                      (token, host_token, name, picture, entropy, since, watch, seat))

struct MoveRequest {
  static constexpr std::string_view type = "move";
  static constexpr std::string_view optional_members = "id ms";

  int seq = 0;
  std::string move{};
  std::optional<MoveId> id{};
  std::optional<int> ms{};

  /// Not sent. `parse_message` sets it to `id` as JSON text, which is how ids are stored.
  std::string id_text{};
};
BOOST_DESCRIBE_STRUCT(MoveRequest, (), (seq, move, id, ms))

struct PingRequest {
  static constexpr std::string_view type = "ping";
};
BOOST_DESCRIBE_STRUCT(PingRequest, (), ())

struct ShowRequest {
  static constexpr std::string_view type = "show";
};
BOOST_DESCRIBE_STRUCT(ShowRequest, (), ())

struct OfferRequest {
  static constexpr std::string_view type = "offer";
  static constexpr std::string_view optional_members = "new game options";

  OfferKind kind = OfferKind::draw;
  bool new_ = false;  ///< True if the message must not agree to an offer that it has crossed.
  // These are only for `OfferKind::other_game`.
  std::string game{};
  decltype(HeaderJson::options) options{};
};
BOOST_DESCRIBE_STRUCT(OfferRequest, (), (kind, new_, game, options))

struct AcceptRequest {
  static constexpr std::string_view type = "accept";

  OfferKind kind = OfferKind::draw;
  int offer = 0;
};
BOOST_DESCRIBE_STRUCT(AcceptRequest, (), (kind, offer))

struct DeclineRequest {
  static constexpr std::string_view type = "decline";
  static constexpr std::string_view optional_members = "offer";

  OfferKind kind = OfferKind::draw;
  std::optional<int> offer{};
};
BOOST_DESCRIBE_STRUCT(DeclineRequest, (), (kind, offer))

/// A chat message must have a phrase or a text.
struct ChatRequest {
  static constexpr std::string_view type = "chat";
  static constexpr std::string_view optional_members = "phrase text";

  std::optional<ChatPhrase> phrase{};
  std::optional<std::string> text{};
};
BOOST_DESCRIBE_STRUCT(ChatRequest, (), (phrase, text))

struct SwitchChatRequest {
  static constexpr std::string_view type = "switch_chat";
  bool on = true;
};
BOOST_DESCRIBE_STRUCT(SwitchChatRequest, (), (on))

struct ClaimRequest {
  static constexpr std::string_view type = "claim";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(ClaimRequest, (), (seat))

struct CoverRequest {
  static constexpr std::string_view type = "cover";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(CoverRequest, (), (seat))

struct FillRequest {
  static constexpr std::string_view type = "fill";
  static constexpr std::string_view optional_members = "level";
  std::optional<int> level{};
};
BOOST_DESCRIBE_STRUCT(FillRequest, (), (level))

struct StandRequest {
  static constexpr std::string_view type = "stand";
  static constexpr std::string_view optional_members = "seat";
  std::optional<Seat> seat{};
};
BOOST_DESCRIBE_STRUCT(StandRequest, (), (seat))

struct StartRequest {
  static constexpr std::string_view type = "start";
};
BOOST_DESCRIBE_STRUCT(StartRequest, (), ())

struct CloseRequest {
  static constexpr std::string_view type = "close";
};
BOOST_DESCRIBE_STRUCT(CloseRequest, (), ())

struct AbortRequest {
  static constexpr std::string_view type = "abort";
};
BOOST_DESCRIBE_STRUCT(AbortRequest, (), ())

using ClientMessage =
    std::variant<MoveRequest, JoinRequest, PingRequest, ShowRequest, OfferRequest, AcceptRequest,
                 DeclineRequest, ChatRequest, SwitchChatRequest, ClaimRequest, CoverRequest,
                 FillRequest, StandRequest, StartRequest, CloseRequest, AbortRequest>;

// Messages to a client's socket.

struct ServerTime {
  int seq = 0;
  Moment now = 0;
  Moment waited_ms = 0;  ///< The time since the latest entry.
};
BOOST_DESCRIBE_STRUCT(ServerTime, (), (seq, now, waited_ms))

struct JoinedMessage : ServerTime {
  static constexpr std::string_view type = "joined";
  static constexpr std::string_view optional_members = "restored";

  std::optional<Seat> seat{};
  std::optional<std::string> token{};
  bool host = false;
  std::string restored{};
};
BOOST_DESCRIBE_STRUCT(JoinedMessage, (ServerTime), (seat, token, host, restored))

struct PongMessage : ServerTime {
  static constexpr std::string_view type = "pong";
};
BOOST_DESCRIBE_STRUCT(PongMessage, (ServerTime), ())

struct EntryMetadata {
  static constexpr std::string_view optional_members = "id default";

  int seq = 0;
  std::optional<MoveId> id{};
  bool default_ = false;  ///< True if the server moved for a seat that took too long.
};
BOOST_DESCRIBE_STRUCT(EntryMetadata, (), (seq, id, default_))

struct EntryMessage : EntryMetadata, EntryJson {
  static constexpr std::string_view type = "entry";
};
BOOST_DESCRIBE_STRUCT(EntryMessage, (EntryMetadata, EntryJson), ())

struct TableSeatJson {
  static constexpr std::string_view optional_members =
      "kept name picture character present covered cover_at claim_at claim_aborts";

  Player player{};
  bool taken = false;
  bool kept = false;  ///< True while a rematch waits for the person who had the seat.
  std::string name{};
  int picture = 0;
  std::string character{};  ///< The character that was chosen for a bot, if one was.
  std::optional<bool> present{};
  bool covered = false;
  std::optional<Moment> cover_at{};
  std::optional<Moment> claim_at{};
  bool claim_aborts = false;
};
BOOST_DESCRIBE_STRUCT(TableSeatJson, (),
                      (player, taken, kept, name, picture, character, present, covered, cover_at,
                       claim_at, claim_aborts))

struct OpenOfferJson {
  static constexpr std::string_view optional_members = "game options";

  int id = 0;
  Seat by = 0;
  std::vector<Seat> agreed{};
  std::string game{};  ///< This member and the next are as in `GameOffered`.
  std::string options{};
};
BOOST_DESCRIBE_STRUCT(OpenOfferJson, (), (id, by, agreed, game, options))

struct OpenOffersJson {
  static constexpr std::string_view optional_members = "draw take_back rematch other_game";

  std::optional<OpenOfferJson> draw{};
  std::optional<OpenOfferJson> take_back{};
  std::optional<OpenOfferJson> rematch{};
  std::optional<OpenOfferJson> other_game{};
};
BOOST_DESCRIBE_STRUCT(OpenOffersJson, (), (draw, take_back, rematch, other_game))

struct EndedOfferJson {
  int id = 0;
  Seat by = 0;
  OfferOutcome outcome = OfferOutcome::lapsed;
};
BOOST_DESCRIBE_STRUCT(EndedOfferJson, (), (id, by, outcome))

/// The latest offer of each kind that is no longer open.
struct EndedOffersJson {
  static constexpr std::string_view optional_members = "draw take_back rematch other_game";

  std::optional<EndedOfferJson> draw{};
  std::optional<EndedOfferJson> take_back{};
  std::optional<EndedOfferJson> rematch{};
  std::optional<EndedOfferJson> other_game{};
};
BOOST_DESCRIBE_STRUCT(EndedOffersJson, (), (draw, take_back, rematch, other_game))

/// What the person who gets a `TableMessage` may do now.
struct PermissionsJson {
  static constexpr std::string_view optional_members =
      "sit stand fill start close abort resign switch_chat";

  bool sit = false;
  std::vector<Seat> stand{};  ///< The seats that they may free.
  bool fill = false;
  bool start = false;
  bool close = false;
  bool abort = false;
  bool resign = false;  ///< True if a resignation would count as one, and not abort the game.
  bool switch_chat = false;
};
BOOST_DESCRIBE_STRUCT(PermissionsJson, (),
                      (sit, stand, fill, start, close, abort, resign, switch_chat))

struct PublicEarlierSeedJson {
  static constexpr std::string_view optional_members = "seed";

  std::string commitment{};
  int until = 0;
  std::optional<RandomBits> seed{};
};
BOOST_DESCRIBE_STRUCT(PublicEarlierSeedJson, (), (commitment, until, seed))

/// The part of a `DiceKey` that clients may know. It has no seed before the table has ended.
struct PublicDiceJson {
  static constexpr std::string_view optional_members = "entropy seed earlier";

  std::string commitment{};
  std::optional<std::string> entropy{};
  std::optional<RandomBits> seed{};
  std::vector<PublicEarlierSeedJson> earlier{};
};
BOOST_DESCRIBE_STRUCT(PublicDiceJson, (), (commitment, entropy, seed, earlier))

/// Why a game was aborted.
struct AbortJson {
  static constexpr std::string_view optional_members = "seat";

  AbortCause cause = AbortCause::by_player;
  std::optional<Seat> seat{};  ///< Missing for a host who has no seat.
};
BOOST_DESCRIBE_STRUCT(AbortJson, (), (cause, seat))

struct TableMessage {
  static constexpr std::string_view type = "table";
  static constexpr std::string_view optional_members =
      "made_up_names turn_ms date restored dice result next watchers "
      "start host_present started closed may freed aborted opponents";

  Phase phase = Phase::waiting;
  Access access = Access::by_link;
  std::string code{};
  ChatMode chat = ChatMode::off;
  bool anyone_fills = false;
  OpenOffersJson offers{};
  EndedOffersJson ended_offers{};
  std::vector<TableSeatJson> seats{};
  SeriesScore earlier{};
  bool made_up_names = false;
  int turn_ms = 0;
  std::string date{};
  std::string restored{};
  std::optional<PublicDiceJson> dice{};
  std::optional<ResultJson> result{};
  std::string next{};  ///< The id of the table for the rematch or the other game.
  std::optional<int> watchers{};
  StartRule start = StartRule::when_full;
  std::optional<bool> host_present{};  ///< Set while the table waits for its host's start.
  bool started = false;
  bool closed = false;  ///< True if the table has expired because its host closed it.
  std::optional<PermissionsJson> may{};
  bool freed = false;  ///< True if the host has freed the seat of the person who gets the message.
  std::optional<AbortJson> aborted{};
  std::vector<std::optional<Opponent>> opponents{};  ///< See `Table::opponents`.
};
BOOST_DESCRIBE_STRUCT(TableMessage, (),
                      (phase, access, code, chat, anyone_fills, offers, ended_offers, seats,
                       earlier, made_up_names, turn_ms, date, restored, dice, result, next,
                       watchers, start, host_present, started, closed, may, freed, aborted,
                       opponents))

/// A line of chat, which has either a text or a phrase.
struct ChatMessage {
  static constexpr std::string_view type = "chat";
  static constexpr std::string_view optional_members = "text phrase";

  int number = 0;  ///< Lines are counted from 1.
  Seat seat = 0;
  std::string text{};
  std::string phrase{};
};
BOOST_DESCRIBE_STRUCT(ChatMessage, (), (number, seat, text, phrase))

struct PositionMessage : PositionJson {
  static constexpr std::string_view type = "position";
  int seq = 0;
};
BOOST_DESCRIBE_STRUCT(PositionMessage, (PositionJson), (seq))

/// A refusal, on a socket or over HTTP.
struct ErrorMessage : ErrorInfoJson {
  static constexpr std::string_view type = "error";
  static constexpr std::string_view optional_members = "id";

  std::string message{};
  std::optional<MoveId> id{};
};
BOOST_DESCRIBE_STRUCT(ErrorMessage, (ErrorInfoJson), (message, id))

using ServerMessage = std::variant<JoinedMessage, PongMessage, EntryMessage, TableMessage,
                                   ChatMessage, PositionMessage, ErrorMessage>;

// HTTP requests and replies.

/// Either a `TimeControl`, or `turn_ms` alone.
struct TableClockJson {
  static constexpr std::string_view optional_members = "start_ms increment_ms delay_ms turn_ms";

  std::optional<int> start_ms{};
  std::optional<int> increment_ms{};
  std::optional<int> delay_ms{};
  std::optional<int> turn_ms{};
};
BOOST_DESCRIBE_STRUCT(TableClockJson, (), (start_ms, increment_ms, delay_ms, turn_ms))

/// The body of `POST /api/quick`. The members have the forms that `HeaderJson` allows.
struct TableRequest {
  static constexpr std::string_view optional_members = "options seats position clock clocks";

  std::string game{};
  decltype(HeaderJson::options) options{};
  decltype(HeaderJson::seats) seats{};
  std::string position{};
  std::optional<OrText<TableClockJson>> clock{};
  decltype(HeaderJson::clocks) clocks{};  ///< Is refused unless they are all the same.
};
BOOST_DESCRIBE_STRUCT(TableRequest, (), (game, options, seats, position, clock, clocks))

/// The body of `POST /api/matches`.
struct NewTableRequest : TableRequest {
  static constexpr std::string_view optional_members = "public chat start";

  bool public_ = false;
  bool chat = true;
  StartRule start = StartRule::when_full;
};
BOOST_DESCRIBE_STRUCT(NewTableRequest, (TableRequest), (public_, chat, start))

struct NewTableReply {
  std::string id{};
  std::string host_token{};
  std::string code{};
};
BOOST_DESCRIBE_STRUCT(NewTableReply, (), (id, host_token, code))

/// The reply to `POST /api/quick` and `GET /api/codes/CODE`.
struct TableIdReply {
  std::string id{};
};
BOOST_DESCRIBE_STRUCT(TableIdReply, (), (id))

/// The reply to `GET /api/matches/ID`.
struct TableRecordJson : MatchRecordJson {
  std::string id{};
  TableMessage table{};
  std::vector<Seat> turn{};
};
BOOST_DESCRIBE_STRUCT(TableRecordJson, (MatchRecordJson), (id, table, turn))

/// A table in the public list. The database stores it in this form too.
struct ListedTableJson {
  static constexpr std::string_view optional_members = "clock turn_ms made_up_names";

  std::string id{};
  std::string game{};
  Phase phase = Phase::waiting;
  std::vector<TableSeatJson> seats{};  ///< Each has only `player`, `taken` and `name`.
  std::optional<TimeControl> clock{};
  int turn_ms = 0;
  bool made_up_names = false;
};
BOOST_DESCRIBE_STRUCT(ListedTableJson, (), (id, game, phase, seats, clock, turn_ms, made_up_names))

/// The reply to `GET /api/matches`.
struct TableListReply {
  std::vector<ListedTableJson> tables{};
};
BOOST_DESCRIBE_STRUCT(TableListReply, (), (tables))

/// The reply to `GET /api/server`.
struct ServerInfoReply {
  int protocol = 1;
  std::string url{};  ///< Where other devices reach the server, or empty.
};
BOOST_DESCRIBE_STRUCT(ServerInfoReply, (), (protocol, url))

/// A message or a reply as it is sent.
template <class Value>
std::string wire_text(const Value& value) {
  return boost::json::serialize(to_json(value));
}

}  // namespace ply::server
