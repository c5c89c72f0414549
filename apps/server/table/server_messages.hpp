#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "apps/server/base/config.hpp"
#include "apps/server/table/permissions.hpp"

// Builds the messages and replies of protocol.hpp from a table. Stored JSON is never passed on as
// text, because it may be damaged.

namespace ply::server {

/// The message has `token` only if there is a seat.
JoinedMessage joined_message(const Table& table, std::optional<Seat> seat, std::string_view token,
                             bool is_host, Moment now);
PongMessage pong_message(const Table& table, Moment now);
EntryMessage entry_message(const Table& table, int seq);
/// `role` is given in a message to a socket, and `watchers` only in one to a player.
TableMessage table_message(const Table& table, const Config& config,
                           const std::optional<Role>& role = {}, std::optional<int> watchers = {});
PositionMessage position_message(const Table& table);

/// An `ErrorMessage` as it is sent. `game` supplies the wording of its own codes. `id_text` is the
/// id of a refused move, or empty.
std::string error_text(const Error& error, const AnyGame* game = nullptr,
                       std::string_view id_text = {});

/// The record so far, as it is sent. It has the dice only after the table has ended.
std::string table_record_text(const Table& table, const Config& config);

// The same in two steps. The second is the slow one, and needs only a fork of the table's match.
TableRecordJson record_without_match(const Table& table, const Config& config);
std::string table_record_text(const AnyMatch& match, TableRecordJson record);

/// The table's entry in the public list as it is stored, or empty if the table is not listed. A
/// table that waits for its host's start is listed only while the host is there.
std::string listing_of(const Table& table);

/// Leaves out any stored listing that is damaged.
TableListReply table_list(std::span<const std::string> listings, const Config& config);

}  // namespace ply::server
