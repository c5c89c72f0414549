#pragma once

#include <optional>
#include <string_view>
#include <tuple>

#include "engine/api/operation.hpp"
#include "engine/match/any_match.hpp"

// The operation of a game whose openings have names. docs/engine-api.md describes it.

namespace ply {

BOOST_DESCRIBE_STRUCT(OpeningName, (), (eco, name))

}  // namespace ply

namespace ply::api {

struct OpeningRequest {
  static constexpr std::string_view optional_members = "names";

  std::string_view names{};  ///< The text of the game's list, which the module then keeps.
};
BOOST_DESCRIBE_STRUCT(OpeningRequest, (), (names))

inline Expected<std::optional<OpeningName>> opening(const AnyMatch& match,
                                                    const OpeningRequest& request) {
  return match.game().opening_of(match, request.names);
}

inline constexpr std::tuple opening_operations{Operation<opening>{"opening"}};

}  // namespace ply::api

namespace ply {

/// Lets a game name its openings.
inline AnyGame with_openings(AnyGame game, OpeningOf opening_of) {
  game.opening_of = opening_of;
  add_handlers(game.handlers, api::opening_operations);
  return game;
}

}  // namespace ply
