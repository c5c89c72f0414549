#pragma once

#include <tuple>
#include <vector>

#include "engine/api/match_operations.hpp"
#include "engine/core/error_json.hpp"

// The operation of a game that has other programs' formats. docs/engine-api.md describes it.

namespace ply::api {

/// The warnings about what `export` would leave out.
Expected<std::vector<ErrorInfoJson>> left_out(const AnyMatch& match, const ExportRequest& request);

inline constexpr std::tuple file_operations{Operation<left_out>{"left_out"}};

}  // namespace ply::api
