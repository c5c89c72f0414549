#include "engine/api/operation.hpp"

namespace ply {

Expected<Json> read_request(const Json& json, json_detail::Reader read, void* request) {
  if (const auto outcome = read(json, request); !outcome) return failure(outcome);
  return {};
}

void set_failure(Expected<Json>& answer, const Error& error) {
  answer = std::unexpected(error);
}

}  // namespace ply
