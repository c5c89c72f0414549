#pragma once

#include <string_view>

#include "engine/core/json.hpp"

// One JSON object a line on stderr, from any thread. No token, name, address or chat goes into it,
// and of a table's id only `logged_id`.

namespace ply::server {

void log_info(std::string_view event, const JsonObject& fields = {});
void log_error(std::string_view event, const JsonObject& fields = {});

/// The end of an id. It tells tables apart, and is neither a link nor a code.
std::string_view logged_id(std::string_view id);

}  // namespace ply::server
