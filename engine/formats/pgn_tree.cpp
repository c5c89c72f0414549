#include "engine/formats/pgn_tree.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace ply {
std::string_view PgnGame::tag(std::string_view name) const {
  const auto found = std::ranges::find_if(tags, [&](const Setting& pair) {
    return pair.key.size() == name.size() && lower_case(pair.key) == name;
  });
  return found == tags.end() ? "" : std::string_view(found->value);
}

Settings PgnGame::distinct_tags(std::vector<Warning>& warnings) const {
  Settings distinct;
  std::vector<std::string> names;
  for (const auto& [key, value] : tags) {
    const std::string& name = names.emplace_back(lower_case(key));
    const auto count = std::ranges::count(names, name);
    if (count == 1) distinct.push_back({key, plain_text(value)});
    if (count == 2)
      warnings.push_back(
          {"pgn_tag_repeated", {{"name", key}, {"kept", tag(name)}, {"other", value}}});
  }
  return distinct;
}

std::vector<const PgnNote*> PgnGame::main_notes() const {
  std::vector<const PgnNote*> notes;
  for (const PgnNote& note : lines.front().notes) notes.push_back(&note);
  for (const PgnMove& move : moves()) {
    for (const PgnNote& note : move.notes) notes.push_back(&note);
  }
  return notes;
}

std::vector<Warning> PgnGame::warnings(long long number) const {
  std::vector<Warning> warnings;
  warnings.reserve(repairs.size());
  for (const FileProblem& repair : repairs) warnings.push_back(repair.in_game(number));
  for (const PgnNote* note : main_notes()) {
    if (note->kind != PgnNote::Kind::prose) continue;
    warnings.push_back(text_left_out(note->text, note->line).in_game(number));
    break;
  }
  return warnings;
}

FileProblem text_left_out(std::string_view text, int line) {
  constexpr std::size_t quoted_bytes = 60;
  return {{"text_left_out", {{"text", plain_text(shortened(text, quoted_bytes))}}}, line};
}

}  // namespace ply
