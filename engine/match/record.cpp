#include "engine/match/record.hpp"

#include "engine/core/text.hpp"

namespace ply {

Expected<Player> parse_player(std::string_view text) {
  constexpr std::string_view bot_prefix = "bot:";
  const std::string word = lower_case(trimmed(text));
  if (word == "human") return Player{};
  if (word == "bot:max") return Player{.level = Player::top_level};
  if (word.starts_with(bot_prefix)) {
    const auto level = parse_int(std::string_view(word).substr(bot_prefix.size()));
    if (level && *level >= 1) return Player{.level = *level};
  }
  return fail("unknown_player", {{"player", text}});
}

std::string player_text(const Player& player) {
  if (!player.is_bot()) return "human";
  return player.level == Player::top_level ? "bot:max" : "bot:" + std::to_string(player.level);
}

}  // namespace ply
