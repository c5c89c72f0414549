#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "engine/api/operation.hpp"
#include "engine/match/match_json.hpp"

// The operation of a game that has a solver, which the minimax explorer uses.

namespace ply::api {

struct TraceRequestJson {
  static constexpr std::string_view optional_members = "moves prunes alpha beta";

  Seat seat = 0;             ///< The seat that maximises.
  std::string_view moves{};  ///< Played before the search.
  bool prunes = false;
  int alpha = -unbounded;
  int beta = unbounded;
};
BOOST_DESCRIBE_STRUCT(TraceRequestJson, (), (seat, moves, prunes, alpha, beta))

struct TracedCallJson {
  std::string move{};
  bool cut = false;
  int alpha = 0;
  int beta = 0;
  int value = 0;
  std::int64_t calls = 0;
  PositionJson position{};  ///< After the move.
};
BOOST_DESCRIBE_STRUCT(TracedCallJson, (), (move, cut, alpha, beta, value, calls, position))

struct TraceJson {
  int value = 0;
  std::int64_t calls = 0;
  std::vector<TracedCallJson> children{};
};
BOOST_DESCRIBE_STRUCT(TraceJson, (), (value, calls, children))

Expected<TraceJson> trace(const AnyMatch& match, const TraceRequestJson& request);

inline constexpr std::tuple solver_operations{Operation<trace>{"trace"}};

}  // namespace ply::api
