#pragma once

#include <algorithm>
#include <array>
#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <concepts>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include "engine/core/json.hpp"

// Converts C++ values to and from JSON. tools/typescript-types declares the same types in
// TypeScript, so a type that crosses the boundary is declared once, in C++.
//
//   bool, numbers, strings    themselves; fractions are only written
//   Json                      any value
//   std::optional             the value or null; a missing member is read as null
//   a range                   an array
//   a described enum          the name of its value
//   a described struct        an object with the members of the struct and of its bases. A final
//                             "_" is dropped from a name, and a member `type` that is not described
//                             is written as a tag.
//   std::variant              the alternative that it holds. Reading picks one by its tag, or else
//                             `std::string` for text and the first alternative for anything else.
//
// A struct may list members in these two static string_views, separated by spaces:
//
//   optional_members    may be missing when read, and are left out when they have their default
//   defaulted_members   may be missing when read, and are always written

namespace ply {

/// Specialise this for a type that has a JSON form of its own, with these static members:
/// `Json write(const T&)`, `Expected<void> read(const Json&, T&)`, and a string_view `typescript`.
template <class Value>
struct JsonCodec {};

/// `json` must be null.
template <class Value>
void write_json(Json& json, const Value& value);

template <class Value>
Json to_json(const Value& value) {
  Json json;
  write_json(json, value);
  return json;
}

/// Reads into `value`, whose members keep what they had where the JSON may leave them out. An error
/// is placed at its field, such as `seats[1].name`. A `std::string_view` points into `json`.
template <class Value>
Expected<void> read_json(const Json& json, Value& value);

template <class Value>
Expected<Value> from_json(const Json& json) {
  Value value{};
  if (const auto read = read_json(json, value); !read) return failure(read);
  return value;
}

// These two place an error inside a member of an object, or inside an item of a list.
std::unexpected<Error> in_field(Error error, std::string_view name);
std::unexpected<Error> in_item(Error error, std::size_t index);

/// The error for a value of the wrong kind: `code`, or `missing` if the value is null.
std::unexpected<Error> wrong_kind(const Json& json, std::string_view code);

/// The member, or a null value if `json` is no object or lacks it.
const Json& member_of(const Json& json, std::string_view name);

/// A value that may also be given in its short form, as text.
template <class Value>
using OrText = std::variant<Value, std::string>;

namespace json_detail {

template <class Value>
concept Custom = requires { JsonCodec<Value>::typescript; };

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;

template <class Value>
concept Variant = requires { std::variant_size<Value>::value; };

template <class Value>
concept Text = std::convertible_to<const Value&, std::string_view>;

template <class Struct>
using Members =
    boost::mp11::mp_rename<boost::describe::describe_members<Struct, boost::describe::mod_public>,
                           boost::mp11::mp_list>;

template <class Struct>
using Bases =
    boost::mp11::mp_rename<boost::describe::describe_bases<Struct, boost::describe::mod_public>,
                           boost::mp11::mp_list>;

constexpr std::string_view member_name(std::string_view name) {
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

template <class Struct>
constexpr bool describes(std::string_view name) {
  bool is_found = false;
  boost::mp11::mp_for_each<Members<Struct>>(
      [&](auto member) { is_found |= member_name(member.name) == name; });
  return is_found;
}

template <class Struct>
concept Tagged = requires(Struct value) { value.type; } && !describes<Struct>("type");

/// Removes the first word of a list and returns it.
constexpr std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

template <class Struct>
constexpr bool is_member_or_inherited(std::string_view name) {
  bool is_found = describes<Struct>(name);
  boost::mp11::mp_for_each<Bases<Struct>>([&]<class Base>(Base /*base*/) {
    is_found |= is_member_or_inherited<typename Base::type>(name);
  });
  return is_found;
}

/// Not defined, so that a list with a misspelt name does not compile.
void list_names_an_unknown_member();

template <class Struct>
consteval bool is_listed(std::string_view name, std::string_view list) {
  bool is_found = false;
  while (!list.empty()) {
    const std::string_view word = take_word(list);
    if (!is_member_or_inherited<Struct>(word)) list_names_an_unknown_member();
    is_found |= word == name;
  }
  return is_found;
}

/// What is known at compile time of one described member.
template <class Struct, class Member>
struct MemberInfo {
  static constexpr std::string_view name = member_name(Member::name);
  static constexpr bool is_optional = []() consteval {
    if constexpr (requires { Struct::optional_members; })
      return is_listed<Struct>(name, Struct::optional_members);
    return false;
  }();
  static constexpr bool is_defaulted = []() consteval {
    if constexpr (requires { Struct::defaulted_members; })
      return is_listed<Struct>(name, Struct::defaulted_members);
    return false;
  }();
  static constexpr bool is_required = !is_optional && !is_defaulted;
};

template <class Struct, class Value>
bool has_default(const Struct& object, Value Struct::* member) {
  if constexpr (Optional<Value>) {
    return !(object.*member).has_value();
  } else if constexpr (requires { (object.*member).empty(); }) {
    return (object.*member).empty();
  } else {
    return object.*member == Struct{}.*member;
  }
}

// Members and items pass through function pointers, so that the code round each of them is compiled
// once for all types. That keeps the wasm modules small.
using Writer = void (*)(Json& json, const void* value);
using Reader = Expected<void> (*)(const Json& json, void* value);

void write_erased_member(JsonObject& object, const char* name, Writer write, const void* value);
void write_erased_list(Json& json, Writer write, const void* items, std::size_t count,
                       std::size_t item_bytes);
void read_erased_member(const Json& object, const char* name, bool is_required, Reader read,
                        void* value, Expected<void>& outcome);
/// `items` has room for `item_count(json)` of them.
Expected<void> read_erased_list(const Json& json, Reader read, void* items, std::size_t item_bytes);
/// It is 0 for a value that is no list.
std::size_t item_count(const Json& json);
Expected<void> expect_object(const Json& json);
void write_text(Json& json, std::string_view text);

template <class Value>
void write_erased(Json& json, const void* value) {
  write_json(json, *static_cast<const Value*>(value));
}

template <class Value>
Expected<void> read_erased(const Json& json, void* value) {
  return read_json(json, *static_cast<Value*>(value));
}

template <class Value>
[[gnu::always_inline]] inline void write_member(JsonObject& object, const char* name,
                                                const Value& value) {
  write_erased_member(object, name, write_erased<Value>, &value);
}

/// Does nothing once `outcome` holds an error.
template <class Value>
[[gnu::always_inline]] inline void read_member(const Json& object, const char* name,
                                               bool is_required, Value& value,
                                               Expected<void>& outcome) {
  read_erased_member(object, name, is_required, read_erased<Value>, &value, outcome);
}

Expected<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most);

template <class Struct, class Member>
[[gnu::always_inline]] inline bool is_left_out(const Struct& value) {
  if constexpr (MemberInfo<Struct, Member>::is_optional) return has_default(value, Member::pointer);
  return false;
}

template <class Struct, class... Base, class... Member>
void write_members(JsonObject& object, const Struct& value, boost::mp11::mp_list<Base...> /*bases*/,
                   boost::mp11::mp_list<Member...> /*members*/) {
  (write_members<typename Base::type>(object, value, Bases<typename Base::type>(),
                                      Members<typename Base::type>()),
   ...);
  ((is_left_out<Struct, Member>(value)
        ? void()
        : write_member(object, Member::name, value.*Member::pointer)),
   ...);
}

template <class Struct, class... Base, class... Member>
void read_members([[maybe_unused]] const Json& json, Struct& value,
                  [[maybe_unused]] Expected<void>& outcome, boost::mp11::mp_list<Base...> /*bases*/,
                  boost::mp11::mp_list<Member...> /*members*/) {
  (read_member(json, Member::name, MemberInfo<Struct, Member>::is_required, value.*Member::pointer,
               outcome),
   ...);
  (read_members<typename Base::type>(json, value, outcome, Bases<typename Base::type>(),
                                     Members<typename Base::type>()),
   ...);
}

struct Enumerator {
  const char* name;
  int value;
};

template <class Enum>
inline constexpr auto enumerators =
    []<template <class...> class List, class... Described>(List<Described...> /*list*/) {
      return std::array{Enumerator{Described::name, static_cast<int>(Described::value)}...};
    }(boost::describe::describe_enumerators<Enum>());

void write_enumerator(Json& json, std::span<const Enumerator> known, int value);
Expected<void> read_enumerator(const Json& json, std::span<const Enumerator> known, int& value);

template <class Enum>
Expected<void> read_enum(const Json& json, Enum& value) {
  int number = static_cast<int>(value);
  Expected<void> outcome = read_enumerator(json, enumerators<Enum>, number);
  value = static_cast<Enum>(number);
  return outcome;
}

template <class List>
void write_list(Json& json, const List& list) {
  using Item = std::ranges::range_value_t<List>;
  if constexpr (std::ranges::contiguous_range<List>) {
    write_erased_list(json, write_erased<Item>, std::ranges::data(list), std::ranges::size(list),
                      sizeof(Item));
  } else {
    JsonArray& items = json.emplace_array();
    for (const Item& item : list) write_json(items.emplace_back(nullptr), item);
  }
}

template <class List>
Expected<void> read_list(const Json& json, List& list) {
  using Item = typename List::value_type;
  list = List(item_count(json));
  return read_erased_list(json, read_erased<Item>, list.data(), sizeof(Item));
}

template <class... Alternatives>
Expected<void> read_variant(const Json& json, std::variant<Alternatives...>& value) {
  if constexpr ((std::same_as<Alternatives, std::string> || ...)) {
    if (json.is_string()) return read_json(json, value.template emplace<std::string>());
    return read_json(json, value.template emplace<0>());
  } else {
    std::string_view type;
    Expected<void> outcome = expect_object(json);
    read_member(json, "type", true, type, outcome);
    if (!outcome) return outcome;
    const bool is_known =
        ((type == Alternatives::type &&
          (outcome = read_json(json, value.template emplace<Alternatives>()), true)) ||
         ...);
    return is_known ? outcome : in_field({"unknown_value", {{"value", type}}}, "type");
  }
}

}  // namespace json_detail

template <class Value>
void write_json(Json& json, const Value& value) {
  if constexpr (json_detail::Custom<Value>) {
    json = JsonCodec<Value>::write(value);
  } else if constexpr (std::same_as<Value, Json> || std::is_arithmetic_v<Value>) {
    json = value;
  } else if constexpr (json_detail::Text<Value>) {
    json_detail::write_text(json, value);
  } else if constexpr (std::is_enum_v<Value>) {
    json_detail::write_enumerator(json, json_detail::enumerators<Value>, static_cast<int>(value));
  } else if constexpr (json_detail::Optional<Value>) {
    if (value) write_json(json, *value);
  } else if constexpr (json_detail::Variant<Value>) {
    std::visit([&](const auto& alternative) { write_json(json, alternative); }, value);
  } else if constexpr (std::ranges::range<Value>) {
    json_detail::write_list(json, value);
  } else {
    JsonObject& object = json.emplace_object();
    if constexpr (json_detail::Tagged<Value>) json_detail::write_member(object, "type", value.type);
    json_detail::write_members(object, value, json_detail::Bases<Value>(),
                               json_detail::Members<Value>());
  }
}

template <class Value>
Expected<void> read_json(const Json& json, Value& value) {
  if constexpr (json_detail::Custom<Value>) {
    return JsonCodec<Value>::read(json, value);
  } else if constexpr (json_detail::Optional<Value>) {
    if (!json.is_null()) return read_json(json, value.emplace());
    value.reset();
  } else if constexpr (std::same_as<Value, Json>) {
    if (json.is_null()) return fail("missing");
    value = json;
  } else if constexpr (std::same_as<Value, bool>) {
    if (!json.is_bool()) return wrong_kind(json, "not_flag");
    value = json.get_bool();
  } else if constexpr (std::integral<Value>) {
    using Limits = std::numeric_limits<Value>;
    const auto most = std::min<std::uint64_t>(Limits::max(), INT64_MAX);
    const auto number =
        json_detail::read_integer(json, Limits::min(), static_cast<std::int64_t>(most));
    if (!number) return failure(number);
    value = static_cast<Value>(*number);
  } else if constexpr (json_detail::Text<Value>) {
    if (!json.is_string()) return wrong_kind(json, "not_text");
    value = std::string_view(json.get_string());
  } else if constexpr (std::is_enum_v<Value>) {
    return json_detail::read_enum(json, value);
  } else if constexpr (json_detail::Variant<Value>) {
    return json_detail::read_variant(json, value);
  } else if constexpr (std::ranges::range<Value>) {
    return json_detail::read_list(json, value);
  } else {
    Expected<void> outcome = json_detail::expect_object(json);
    json_detail::read_members(json, value, outcome, json_detail::Bases<Value>(),
                              json_detail::Members<Value>());
    return outcome;
  }
  return {};
}

}  // namespace ply
