#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "apps/server/config.hpp"
#include "apps/server/table/table.hpp"

// What clients are told of a table, as JSON text. docs/protocol.md describes each.

namespace ply::server {

/// `token` is only given to whoever has a seat.
std::string joined_news(const Table& table, std::optional<Seat> seat, std::string_view token,
                        bool is_host, Moment now);
std::string pong_news(const Table& table, Moment now);
std::string entry_news(const Table& table, int seq);
std::string table_news(const Table& table, const Config& config);
std::string chat_news(const ChatLine& line);
std::string position_news(const Table& table);

/// `id` is that of a refused move, as JSON, or empty. A game adds words for its own codes.
std::string error_news(const Error& error, std::string_view game = {}, std::string_view id = {});

/// The record so far. Its dice are left out until the table has ended.
std::string record_news(const Table& table, const Config& config);

/// The table's line in the lobby, or nothing if it is not listed.
std::string listing_of(const Table& table);

}  // namespace ply::server
