#pragma once

#include <boost/json/value.hpp>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

namespace ply {

using Json = boost::json::value;
using JsonArray = boost::json::array;
using JsonObject = boost::json::object;

/// The largest record or request that is read.
inline constexpr std::size_t max_json_bytes = 16U << 20U;

/// Parses one document in UTF-8. An error gives line and column.
Expected<Json> parse_json(std::string_view bytes);

/// JSON for a file or a terminal, with every control character escaped.
std::string json_text(const Json& json);

}  // namespace ply
