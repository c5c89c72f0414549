#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"

namespace ply::estates {

/// Reads fields within limits and keeps the first error. A faulty field gives a harmless value, so
/// that the reader of a format need not stop after every line.
class FieldReader {
 public:
  const std::optional<Error>& error() const { return error_; }

  void refuse(const Field& field, const std::unexpected<Error>& cause) {
    if (!error_) error_ = field.blame(cause.error()).error();
  }

  int number(const Field& field, int min, int max) {
    const int value = value_or(field.number(), min);
    if (value >= min && value <= max) return value;
    refuse(field, fail("town_range", {{"value", value}, {"min", min}, {"max", max}}));
    return min;
  }

  /// One line that is not blank.
  std::string text(const Field& field, int most_letters) {
    const std::string_view value = value_or(field.text(), {});
    if (trimmed(value).empty() || letter_count(value) > most_letters || has_control(value)) {
      refuse(field, fail("town_text", {{"max", most_letters}}));
    }
    return std::string(value);
  }

  /// The place of the field's word among `words`, in any case.
  int choice(const Field& field, std::span<const std::string_view> words) {
    const std::string_view value = value_or(field.text(), {});
    const auto found = std::ranges::find(words, lower_case(trimmed(value)));
    if (found != words.end()) return static_cast<int>(found - words.begin());
    refuse(field, fail("town_choice", {{"value", value}, {"choices", comma_list(words)}}));
    return 0;
  }

  std::vector<Field> list(const Field& field, int min, int max) {
    auto items = value_or(field.items(), {});
    const int count = static_cast<int>(items.size());
    if (count >= min && count <= max) return items;
    refuse(field, fail(min == max ? "town_count" : "town_count_range",
                       {{"count", count}, {"min", min}, {"max", max}}));
    return {};
  }

  /// A misspelt field would otherwise be passed over in silence.
  void allow_only(const Field& object, std::initializer_list<std::string_view> known) {
    for (const std::string_view key : value_or(object.keys(), {})) {
      if (std::ranges::find(known, key) != known.end()) continue;
      refuse(object[key], fail("town_unknown_field", {{"fields", comma_list(known)}}));
    }
  }

 private:
  /// These could break a line of the log, or steer a terminal.
  static bool has_control(std::string_view text) {
    unsigned char before = 0;
    for (const unsigned char byte : text) {
      if (byte < 0x20 || byte == 0x7F || (before == 0xC2 && byte < 0xA0)) return true;
      before = byte;
    }
    return false;
  }

  template <class Value>
  Value value_or(Expected<Value> read, Value fallback) {
    if (read) return std::move(*read);
    if (!error_) error_ = read.error();
    return fallback;
  }

  std::optional<Error> error_;
};

}  // namespace ply::estates
