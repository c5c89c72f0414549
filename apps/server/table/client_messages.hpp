#pragma once

#include <string_view>

#include "apps/server/table/protocol.hpp"

namespace ply::server {

/// Reads a message from a socket, checks its form and its sizes, and cleans up its typed text.
/// `MessageHandler` decides whether the table allows it.
Expected<ClientMessage> parse_message(std::string_view text);

}  // namespace ply::server
