#pragma once

#include <string>

#include "games/estates/move.hpp"

namespace ply::estates {

/// For people to read, in the town's own words: "Eel Lane, Puddle Row, ƒ50".
std::string assets_by_name(const Town& town, const Assets& assets);

}  // namespace ply::estates
