#pragma once

#include <boost/describe.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "apps/server/base/moment.hpp"
#include "engine/core/seat.hpp"

// Everything that can happen at a table. A table's state follows from its `TableConfig` and these
// events, in order. Each `kind` and each member's name is stored in the database, so none of them
// may change. A member that is zero or empty is not stored.

namespace ply::server {

BOOST_DEFINE_FIXED_ENUM_CLASS(OfferKind, std::uint8_t, draw, take_back, rematch, other_game)
BOOST_DEFINE_FIXED_ENUM_CLASS(AbortCause, std::uint8_t, by_player, by_host, timed_out, left)

/// True for the offers that lead to a new table. At most one of them is open at a time.
constexpr bool leads_to_new_table(OfferKind kind) {
  return kind == OfferKind::rematch || kind == OfferKind::other_game;
}

/// The base of the events that concern one seat.
struct SeatEvent {
  static constexpr std::string_view optional_members = "seat";
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(SeatEvent, (), (seat))

/// A person took the seat.
struct SeatTaken : SeatEvent {
  static constexpr std::string_view kind = "sat";
  static constexpr std::string_view optional_members = "node text token entropy date picture";
  NodeId node = 0;
  std::string text{};   ///< The person's name.
  std::string token{};  ///< The digest of the person's token.
  std::string entropy{};
  std::string date{};  ///< The day on which the game began. Set if this event began it.
  int picture = 0;
};
BOOST_DESCRIBE_STRUCT(SeatTaken, (SeatEvent), (node, text, token, entropy, date, picture))

/// A bot took the seat.
struct SeatFilled : SeatEvent {
  static constexpr std::string_view kind = "filled";
  static constexpr std::string_view optional_members = "level date";
  int level = 0;
  std::string date{};  ///< As in `SeatTaken`.
};
BOOST_DESCRIBE_STRUCT(SeatFilled, (SeatEvent), (level, date))

struct SeatFreed : SeatEvent {
  static constexpr std::string_view kind = "stood";
  static constexpr std::string_view optional_members = "by_host";
  bool by_host = false;  ///< True if the host took the seat from somebody else.
};
BOOST_DESCRIBE_STRUCT(SeatFreed, (SeatEvent), (by_host))

/// The host started the game.
struct GameStarted {
  static constexpr std::string_view kind = "started";
  std::string date{};
};
BOOST_DESCRIBE_STRUCT(GameStarted, (), (date))

/// The host now has a socket on `node`. It is recorded only while the table waits for their start.
struct HostConnected {
  static constexpr std::string_view kind = "host_came";
  NodeId node = 0;
};
BOOST_DESCRIBE_STRUCT(HostConnected, (), (node))

/// The host's last socket on `node` has closed.
struct HostDisconnected {
  static constexpr std::string_view kind = "host_went";
  NodeId node = 0;
};
BOOST_DESCRIBE_STRUCT(HostDisconnected, (), (node))

/// A bot plays for the seat until its person comes back.
struct SeatCovered : SeatEvent {
  static constexpr std::string_view kind = "covered";
  static constexpr std::string_view optional_members = "level";
  int level = 0;
};
BOOST_DESCRIBE_STRUCT(SeatCovered, (SeatEvent), (level))

/// The seat now has a socket on `node`.
struct SeatConnected : SeatEvent {
  static constexpr std::string_view kind = "came";
  static constexpr std::string_view optional_members = "node";
  NodeId node = 0;
};
BOOST_DESCRIBE_STRUCT(SeatConnected, (SeatEvent), (node))

/// The seat's last socket on `node` has closed.
struct SeatDisconnected : SeatEvent {
  static constexpr std::string_view kind = "went";
  static constexpr std::string_view optional_members = "node";
  NodeId node = 0;
};
BOOST_DESCRIBE_STRUCT(SeatDisconnected, (SeatEvent), (node))

/// An entry was added to the match: a move, an outcome of chance, an ending or a take-back.
struct EntryAdded {
  static constexpr std::string_view kind = "entered";
  static constexpr std::string_view optional_members = "seat ms lag_ms text id abort";
  Actor seat = 0;
  int ms = 0;                         ///< The time that is charged to the seat.
  int lag_ms = 0;                     ///< The time that is blamed on the network.
  std::string text{};                 ///< The move.
  std::string id{};                   ///< The client's id for the move, as JSON text.
  std::optional<AbortCause> abort{};  ///< Set if the entry aborts the game.
};
BOOST_DESCRIBE_STRUCT(EntryAdded, (), (seat, ms, lag_ms, text, id, abort))

/// The server made the default move for a seat that took too long.
struct DefaultMoveAdded : EntryAdded {
  static constexpr std::string_view kind = "lapsed";
};
BOOST_DESCRIBE_STRUCT(DefaultMoveAdded, (EntryAdded), ())

/// The seat made an offer, or agreed to the open one.
struct OfferMade : SeatEvent {
  static constexpr std::string_view kind = "offered";
  OfferKind text = OfferKind::draw;
};
BOOST_DESCRIBE_STRUCT(OfferMade, (SeatEvent), (text))

/// The seat offered another game, in place of any offer of a game or a rematch that was open.
struct GameOffered : SeatEvent {
  static constexpr std::string_view kind = "proposed";
  static constexpr std::string_view optional_members = "options";
  std::string game{};
  std::string options{};  ///< Those that differ from the game's defaults, as "K=V,K=V".
};
BOOST_DESCRIBE_STRUCT(GameOffered, (SeatEvent), (game, options))

/// The seat refused an offer, or withdrew its own.
struct OfferDeclined : SeatEvent {
  static constexpr std::string_view kind = "declined";
  OfferKind text = OfferKind::draw;
};
BOOST_DESCRIBE_STRUCT(OfferDeclined, (SeatEvent), (text))

/// The seat took back its agreement to another seat's offer, which stays open.
struct AgreementWithdrawn : SeatEvent {
  static constexpr std::string_view kind = "unagreed";
  OfferKind text = OfferKind::draw;
};
BOOST_DESCRIBE_STRUCT(AgreementWithdrawn, (SeatEvent), (text))

struct ChatSent : SeatEvent {
  static constexpr std::string_view kind = "said";
  static constexpr std::string_view optional_members = "text";
  std::string text{};
};
BOOST_DESCRIBE_STRUCT(ChatSent, (SeatEvent), (text))

/// A line of chat whose `text` is the name of a `ChatPhrase`.
struct PhraseSent : ChatSent {
  static constexpr std::string_view kind = "signalled";
};
BOOST_DESCRIBE_STRUCT(PhraseSent, (ChatSent), ())

struct ChatDisabled {
  static constexpr std::string_view kind = "muted";
};
BOOST_DESCRIBE_STRUCT(ChatDisabled, (), ())

struct ChatEnabled {
  static constexpr std::string_view kind = "unmuted";
};
BOOST_DESCRIBE_STRUCT(ChatEnabled, (), ())

/// The table for the rematch, or for the other game, has been stored.
struct RematchCreated {
  static constexpr std::string_view kind = "rematched";
};
BOOST_DESCRIBE_STRUCT(RematchCreated, (), ())

struct TableExpired {
  static constexpr std::string_view kind = "expired";
};
BOOST_DESCRIBE_STRUCT(TableExpired, (), ())

/// The host closed the table before its game began.
struct TableClosed {
  static constexpr std::string_view kind = "closed";
};
BOOST_DESCRIBE_STRUCT(TableClosed, (), ())

/// The database was restored from a backup that ends here, and any later events are lost.
struct TableRestored {
  static constexpr std::string_view kind = "restored";
  static constexpr std::string_view optional_members = "text id";
  std::string text{};  ///< A new seed for the dice, in hex. Players may have seen the old rolls.
  std::string id{};    ///< Identifies the restore.
};
BOOST_DESCRIBE_STRUCT(TableRestored, (), (text, id))

using TableEvent =
    std::variant<EntryAdded, DefaultMoveAdded, SeatTaken, SeatFilled, SeatFreed, SeatCovered,
                 SeatConnected, SeatDisconnected, OfferMade, OfferDeclined, ChatSent, PhraseSent,
                 ChatDisabled, ChatEnabled, RematchCreated, TableExpired, TableRestored,
                 GameStarted, HostConnected, HostDisconnected, TableClosed, AgreementWithdrawn,
                 GameOffered>;

/// The events that are stored together, as one row of a table's log.
struct Commit {
  Moment at = 0;
  NodeId node = 0;
  std::vector<TableEvent> events{};
  int watchers = 0;  ///< The number of watchers on `node`, or 0 while no other node is up.
};

std::string commit_text(const Commit& commit);

/// Throws if the text is damaged.
Commit parse_commit(std::string_view text);

}  // namespace ply::server
