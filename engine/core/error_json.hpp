#pragma once

#include "engine/core/json_codec.hpp"

namespace ply {

template <>
struct JsonCodec<std::vector<Detail>> {
  static constexpr std::string_view typescript = "Record<string, string | number>";

  static Json write(const std::vector<Detail>& details) {
    JsonObject values;
    for (const Detail& detail : details) values[detail.name] = detail.text;
    return values;
  }
};

struct PlaceJson {
  std::string code{};
  std::vector<Detail> values{};
};
BOOST_DESCRIBE_STRUCT(PlaceJson, (), (code, values))

/// An error or a warning.
struct ErrorInfoJson {
  static constexpr std::string_view optional_members = "place";

  std::string code{};
  std::vector<Detail> values{};
  std::optional<PlaceJson> place{};
};
BOOST_DESCRIBE_STRUCT(ErrorInfoJson, (), (code, values, place))

inline ErrorInfoJson error_json(const Error& error) {
  ErrorInfoJson json{error.code, error.details};
  if (!error.place.code.empty()) json.place = {error.place.code, error.place.details};
  return json;
}

}  // namespace ply
