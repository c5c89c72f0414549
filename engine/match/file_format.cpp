#include "engine/match/file_format.hpp"

#include "engine/core/text.hpp"

namespace ply {

Player player_from_file(std::string_view name) {
  constexpr std::size_t ellipsis_bytes = 3;
  std::string line;
  for (const std::string_view word : split(name, whitespace)) {
    line.append(line.empty() ? "" : " ").append(word);
  }
  return {.name = line.size() > max_name_bytes ? shortened(line, max_name_bytes - ellipsis_bytes)
                                               : line};
}

std::string name_for_file(const Player& player) {
  if (player.is_bot() && player.name.empty())
    return "Plyboard level " + std::to_string(player.level);
  return player_from_file(player.name).name;
}

}  // namespace ply
