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
  object[member_name(name)] = write(value);
}

void write_erased_item(JsonArray& items, Writer write, const void* value) {
  items.push_back(write(value));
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
