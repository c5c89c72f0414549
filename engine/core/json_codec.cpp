#include "engine/core/json_codec.hpp"

namespace ply {

std::unexpected<Error> in_field(Error error, std::string_view name) {
  std::string path(name);
  if (error.place.code == "field") {
    const std::string& inner = error.place.details.front().text;
    path.append(inner.starts_with('[') ? "" : ".").append(inner);
  }
  return fail_at(std::move(error), "field", {{"field", path}});
}

std::unexpected<Error> in_item(Error error, std::size_t index) {
  return in_field(std::move(error), "[" + std::to_string(index) + "]");
}

std::unexpected<Error> wrong_kind(const Json& json, std::string_view code) {
  return fail(json.is_null() ? "missing" : code);
}

const Json& member_of(const Json& json, std::string_view name) {
  static const Json missing;
  const Json* member = json.is_object() ? json.get_object().if_contains(name) : nullptr;
  return member != nullptr ? *member : missing;
}

namespace json_detail {

void write_erased_member(JsonObject& object, const char* name, Writer write, const void* value) {
  Json& member = object[member_name(name)];
  // A struct may hide a member of its base.
  if (!member.is_null()) member.emplace_null();
  write(member, value);
}

void write_erased_list(Json& json, Writer write, const void* items, std::size_t count,
                       std::size_t item_bytes) {
  JsonArray& list = json.emplace_array();
  list.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    list.push_back(Json());
    write(list.back(), static_cast<const char*>(items) + index * item_bytes);
  }
}

void write_text(Json& json, std::string_view text) {
  json.emplace_string().assign(text.data(), text.size());
}

void write_enumerator(Json& json, std::span<const Enumerator> known, int value) {
  const auto found = std::ranges::find(known, value, &Enumerator::value);
  write_text(json, found == known.end() ? "" : found->name);
}

Expected<void> read_enumerator(const Json& json, std::span<const Enumerator> known, int& value) {
  if (!json.is_string()) return wrong_kind(json, "not_text");
  const std::string_view name = json.get_string();
  for (const Enumerator& enumerator : known) {
    if (name != enumerator.name) continue;
    value = enumerator.value;
    return {};
  }
  return fail("unknown_value", {{"value", name}});
}

Expected<void> expect_object(const Json& json) {
  if (json.is_object()) return {};
  return wrong_kind(json, "not_object");
}

std::size_t item_count(const Json& json) {
  return json.is_array() ? json.get_array().size() : 0;
}

Expected<void> read_erased_list(const Json& json, Reader read, void* items,
                                std::size_t item_bytes) {
  if (!json.is_array()) return wrong_kind(json, "not_list");
  for (std::size_t index = 0; index < item_count(json); ++index) {
    auto item = read(json.get_array()[index], static_cast<char*>(items) + index * item_bytes);
    if (!item) return in_item(std::move(item.error()), index);
  }
  return {};
}

void read_erased_member(const Json& object, const char* name, bool is_required, Reader read,
                        void* value, Expected<void>& outcome) {
  const Json& json = member_of(object, member_name(name));
  if (!outcome || (json.is_null() && !is_required)) return;
  auto member = read(json, value);
  if (!member) outcome = in_field(std::move(member.error()), member_name(name));
}

Expected<std::int64_t> read_integer(const Json& json, std::int64_t least, std::int64_t most) {
  boost::json::error_code error;
  const auto number = json.to_number<std::int64_t>(error);
  if (error || number < least || number > most) return wrong_kind(json, "not_number");
  return number;
}

}  // namespace json_detail
}  // namespace ply
