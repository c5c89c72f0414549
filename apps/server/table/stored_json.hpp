#pragma once

#include <boost/json/parse.hpp>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/core/json_codec.hpp"

namespace ply::server {

/// Reads JSON that the server stored. If it is damaged, the exception names the bad field but not
/// its value, since the reason is logged.
template <class Value>
Value parse_stored(std::string_view text) {
  auto value = from_json<Value>(boost::json::parse(text));
  if (value) return std::move(*value);
  const Error& error = value.error();
  throw std::runtime_error(
      error.code + (error.place.details.empty() ? "" : " at " + error.place.details.front().text));
}

}  // namespace ply::server
