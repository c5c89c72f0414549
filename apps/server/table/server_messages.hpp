#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "apps/server/base/config.hpp"
#include "apps/server/table/table.hpp"

// What clients are told of a table, as JSON text. docs/protocol.md describes each. All of it
// comes from the serialiser, also what was stored as JSON, since that may be damaged.

namespace ply::server {

/// `token` is only given to whoever has a seat.
std::string joined_text(const Table& table, std::optional<Seat> seat, std::string_view token,
                        bool is_host, Moment now);
std::string pong_text(const Table& table, Moment now);
std::string entry_message_text(const Table& table, int seq);
/// Only players are told how many watch.
std::string table_text(const Table& table, const Config& config, std::optional<int> watchers = {});
std::string chat_text(const ChatLine& line);
std::string position_message_text(const Table& table);

/// `id` is that of a refused move, as JSON, or empty. A game adds words for its own codes.
std::string error_text(const Error& error, const AnyGame* game = nullptr, std::string_view id = {});

/// The record so far. Its dice are left out until the table has ended.
std::string table_record_text(const Table& table, const Config& config);

/// How the record that clients get differs from the record of the table's match.
struct RecordChanges {
  bool hides_dice = true;
  JsonObject members{};  ///< These are added or replaced.
};

// `table_record_text` in two steps. The second, which takes the time, needs only a fork of the
// match.
RecordChanges record_changes(const Table& table, const Config& config);
std::string table_record_text(const AnyMatch& match, const RecordChanges& changes);

/// The table's line in the lobby, or nothing if it is not listed.
std::string listing_of(const Table& table);

struct PublicList {
  std::string text{};
  std::set<std::string> ids{};
};

/// From stored lines. One that is damaged is left out.
PublicList public_list_of(std::span<const std::string> listings, const Config& config);

}  // namespace ply::server
