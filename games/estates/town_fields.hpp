#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "engine/core/json_codec.hpp"
#include "engine/core/text.hpp"

// The types of a town file's fields. Each checks its own limits when the JSON codec reads it.

namespace ply::estates {

inline Expected<void> check_range(int value, int min, int max) {
  if (value >= min && value <= max) return {};
  return fail("town_range", {{"value", value}, {"min", min}, {"max", max}});
}

inline Expected<void> check_count(std::size_t size, int min, int max) {
  const int count = static_cast<int>(size);
  if (count >= min && count <= max) return {};
  return fail(min == max ? "town_count" : "town_count_range",
              {{"count", count}, {"min", min}, {"max", max}});
}

/// Control characters could break a line of the log, or send commands to a terminal.
inline bool has_control(std::string_view text) {
  unsigned char before = 0;
  for (const unsigned char byte : text) {
    if (byte < 0x20 || byte == 0x7F || (before == 0xC2 && byte < 0xA0)) return true;
    before = byte;
  }
  return false;
}

/// Reads a whole number, which may be in quotes, as tools that convert spreadsheets write it.
inline Expected<void> read_number(const Json& json, int& value) {
  const auto quoted = json.is_string() ? parse_int(trimmed(json.get_string())) : std::nullopt;
  if (!quoted) return read_json(json, value);
  value = *quoted;
  return {};
}

/// A number whose limits depend on the rest of the town, and are checked later.
struct UncheckedNumberField {
  int value = 0;

  Expected<void> read_checked(const Json& json) { return read_number(json, value); }
};

template <int Min, int Max>
struct NumberField {
  int value = Min;

  Expected<void> read_checked(const Json& json) {
    if (auto read = read_number(json, value); !read) return read;
    return check_range(value, Min, Max);
  }
};

/// One line of text that is not blank.
template <int MaxLetters>
struct TextField {
  std::string value{};

  Expected<void> read_checked(const Json& json) {
    if (auto read = read_json(json, value); !read) return read;
    if (!trimmed(value).empty() && letter_count(value) <= MaxLetters && !has_control(value))
      return {};
    return fail("town_text", {{"max", MaxLetters}});
  }
};

/// One of `Words`, in any case, and with a space or a hyphen for any underscore.
template <const auto& Words>
struct ChoiceField {
  int index = 0;

  std::string word() const { return std::string(Words[index]); }

  Expected<void> read_checked(const Json& json) {
    const auto text = from_json<std::string_view>(json);
    if (!text) return failure(text);
    std::string code = lower_case(trimmed(*text));
    std::ranges::replace_if(code, [](char sign) { return sign == ' ' || sign == '-'; }, '_');
    const auto found = std::ranges::find(Words, code);
    if (found == Words.end())
      return fail("town_choice", {{"value", *text}, {"choices", comma_list(Words)}});
    index = static_cast<int>(found - Words.begin());
    return {};
  }
};

/// A list whose items are read later. It points into the JSON.
template <int Min, int Max>
struct ListField {
  std::span<const Json> items{};

  Expected<void> read_checked(const Json& json) {
    if (!json.is_array()) return wrong_kind(json, "not_list");
    items = {json.get_array().data(), json.get_array().size()};
    return check_count(items.size(), Min, Max);
  }
};

inline Expected<void> check_field_names(const Json& json, std::span<const std::string_view> known) {
  if (!json.is_object()) return wrong_kind(json, "not_object");
  for (const auto& member : json.get_object()) {
    const std::string_view name = member.key();
    if (std::ranges::count(known, name) == 0)
      return in_field({"town_unknown_field", {{"fields", comma_list(known)}}}, name);
  }
  return {};
}

/// Like `from_json`, but refuses a field that the struct lacks, so that no misspelling is ignored.
template <class Struct>
Expected<Struct> from_json_strictly(const Json& json) {
  namespace describe = boost::describe;
  std::vector<std::string_view> known;
  boost::mp11::mp_for_each<
      describe::describe_members<Struct, describe::mod_public | describe::mod_inherited>>(
      [&](auto member) { known.emplace_back(member.name); });
  if (const auto names = check_field_names(json, known); !names) return failure(names);
  return from_json<Struct>(json);
}

template <class Value>
concept CheckedField = requires(Value value, const Json json) { value.read_checked(json); };

}  // namespace ply::estates

template <ply::estates::CheckedField Value>
struct ply::JsonCodec<Value> {
  /// These types are only read, and never reach TypeScript.
  static constexpr std::string_view typescript = "never";

  static Expected<void> read(const Json& json, Value& value) { return value.read_checked(json); }
};
