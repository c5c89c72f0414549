#pragma once

// Includes everything that the rules of a simple game need.

#include <algorithm>
#include <boost/describe/class.hpp>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/game.hpp"
#include "engine/core/text.hpp"
#include "games/kit/two_seats.hpp"
