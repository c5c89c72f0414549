#pragma once

#include <string_view>

#include "engine/core/json.hpp"

// The log is one JSON object a line on stderr, and any thread may write to it. Never log a token, a
// name, an address or chat. Log a table's id only through `logged_id`.

namespace ply::server {

void log_info(std::string_view event, const JsonObject& fields = {});
void log_error(std::string_view event, const JsonObject& fields = {});

/// The last few letters of an id. They distinguish tables, but give away neither the link nor the
/// code.
std::string_view logged_id(std::string_view id);

}  // namespace ply::server
