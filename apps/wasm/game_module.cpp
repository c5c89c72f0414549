// A game's module answers the JSON requests of engine/api/api.hpp.

#include "apps/wasm/exports.hpp"
#include "engine/api/api.hpp"
#include "games/registry.hpp"

extern "C" __attribute__((import_module("host"), import_name("now"))) double host_now();

std::string ply::wasm::answer(std::string_view request) {
  static Api api{registered_games(), {.clock = [] { return host_now(); }}};
  return api.handle(request);
}
