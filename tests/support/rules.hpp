#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "engine/core/game.hpp"

namespace ply::testing {

/// The value of a call that a test expects to succeed. An error fails the test with its code.
template <class Value>
Value must(Expected<Value> result) {
  if (!result) throw std::runtime_error("unexpected error: " + result.error().code);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

/// The code of a call's error, or "ok".
template <class Value>
std::string code_of(const Expected<Value>& result) {
  return result ? "ok" : result.error().code;
}

/// Rules from settings such as "preset=quick,tokens=3".
template <Game Rules>
Expected<Rules> try_rules(std::string_view settings, int seats = Rules::info().usual_seats) {
  const GameInfo& info = Rules::info();
  auto options = resolve_options(info.options, info.presets, must(parse_settings(settings)), seats);
  if (!options) return failure(options);
  return Rules::create({std::move(*options), seats, info.revision});
}

template <Game Rules>
Rules make_rules(std::string_view settings = "", int seats = Rules::info().usual_seats) {
  return must(try_rules<Rules>(settings, seats));
}

}  // namespace ply::testing
