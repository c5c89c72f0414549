#pragma once

#include <cstdint>
#include <string_view>

#include "games/gomoku/grid.hpp"

namespace ply::gomoku {

/// Why renju forbids Black a point. Where several apply, the last of these is named.
enum class Foul : std::uint8_t { none, double_three, double_four, overline };

std::string_view foul_code(Foul foul);

/// The foul that a black stone on the empty `point` would be. The grid is changed during the test,
/// and restored afterwards.
Foul foul_at(Grid& grid, Point point);

}  // namespace ply::gomoku
