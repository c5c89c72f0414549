#pragma once

#include <boost/json/value.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/error.hpp"

namespace ply {

using Json = boost::json::value;
using JsonArray = boost::json::array;
using JsonObject = boost::json::object;

/// The largest record or request that is read.
inline constexpr std::size_t max_json_bytes = 16U << 20U;

/// Parses one document in UTF-8. An error gives line and column.
Expected<Json> parse_json(std::string_view bytes);

/// JSON for a file or a terminal, in which no control character stands unescaped.
std::string json_text(const Json& json);

/// A part of a JSON document that knows its own path, so that an error can say where it is. It
/// points into the document, which must outlive it.
class Field {
 public:
  explicit Field(const Json& document) : value_(&document) {}

  /// A member that is missing or null, or that is asked of something other than an object, is
  /// absent.
  Field operator[](std::string_view key) const;

  bool is_present() const { return value_ != nullptr && !value_->is_null(); }
  bool is_text() const { return value_ != nullptr && value_->is_string(); }

  /// The field must be present.
  const Json& json() const { return *value_; }

  Expected<std::string_view> text() const;
  Expected<int> number() const;
  Expected<bool> flag() const;
  Expected<std::vector<Field>> items() const;
  Expected<std::vector<std::string_view>> keys() const;

  // These accept an absent field.
  Expected<std::string_view> text_or(std::string_view fallback) const;
  Expected<int> number_or(int fallback) const;
  Expected<bool> flag_or(bool fallback) const;

  /// Places `error` at this field.
  std::unexpected<Error> blame(Error error) const;

 private:
  Field(const Json* value, std::string path) : value_(value), path_(std::move(path)) {}

  std::unexpected<Error> mismatch(std::string_view code) const;

  const Json* value_;
  std::string path_;
};

}  // namespace ply
