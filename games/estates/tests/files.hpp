#pragma once

#include <fstream>
#include <iterator>
#include <string>

namespace ply::estates {

/// The text of a file in the game's folder.
inline std::string game_file(const std::string& path) {
  std::ifstream file(PLYBOARD_SOURCE_DIR "/games/estates/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace ply::estates
