#include "engine/match/file_format.hpp"

#include "engine/core/text.hpp"

namespace ply {
namespace {

constexpr std::string_view bot_label = "Plyboard level ";

std::string one_line_name(std::string_view name) {
  const std::string plain = plain_text(name);
  std::string line;
  for (const std::string_view word : split(plain, " ")) {
    line.append(line.empty() ? "" : " ").append(word);
  }
  return line;
}

/// 0 if the text is not the label of a bot.
int level_in(std::string_view label) {
  if (!label.starts_with(bot_label)) return 0;
  return std::max(parse_int(label.substr(bot_label.size())).value_or(0), 0);
}

}  // namespace

Participant participant_from_file(std::string_view name) {
  const std::string line = one_line_name(name);
  if (const int level = level_in(line); level > 0) return {BotPlayer{level}};
  const std::size_t open = line.rfind(" (");
  if (open != std::string::npos && line.ends_with(')')) {
    const int level = level_in(std::string_view(line).substr(open + 2, line.size() - open - 3));
    if (level > 0) return {BotPlayer{level}, line.substr(0, open)};
  }
  return {.name = line};
}

std::string name_for_file(const Participant& participant) {
  std::string name = one_line_name(participant.name);
  if (participant.bot() == nullptr) return name;
  const std::string label =
      std::string(bot_label) + std::to_string(participant.bot()->level.value());
  return name.empty() ? label : name + " (" + label + ')';
}

}  // namespace ply
