#pragma once

#include <string>

#include "games/estates/move.hpp"

namespace ply::estates {

/// Lists assets for people to read, by the town's own names: "Eel Lane, Puddle Row, ƒ50".
std::string assets_by_name(const Town& town, const Assets& assets);

}  // namespace ply::estates
