#include "apps/server/table/protocol.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ply {
namespace {

constexpr std::array<std::string_view, 3> access_names{"private", "public", "quick"};
constexpr int max_move_id_bytes = 64;

}  // namespace

Json JsonCodec<server::Access>::write(server::Access access) {
  return to_json(access_names[std::to_underlying(access)]);
}

Expected<void> JsonCodec<server::Access>::read(const Json& json, server::Access& access) {
  const auto name = from_json<std::string_view>(json);
  if (!name) return failure(name);
  const auto* const found = std::ranges::find(access_names, *name);
  if (found == access_names.end()) return fail("unknown_value", {{"value", *name}});
  access = static_cast<server::Access>(found - access_names.begin());
  return {};
}

Expected<void> JsonCodec<server::MoveId>::read(const Json& json, server::MoveId& id) {
  // A number such as 1e999 is parsed as infinity, which JSON cannot write.
  const bool is_finite = json.is_double() ? std::isfinite(json.get_double()) : json.is_number();
  if (!is_finite && (!json.is_string() || json.get_string().size() > max_move_id_bytes)) {
    return fail("bad_id", {{"limit", max_move_id_bytes}});
  }
  id.value = json;
  return {};
}

}  // namespace ply
