#include "engine/formats/sgf_file.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"

namespace ply {
namespace {

/// In Shift-JIS, Big5 and GBK the second byte of a character may be a backslash. Read in another
/// encoding, it escapes the bracket after it, and the value swallows the next property.
bool escapes_own_bracket(const SgfProperty& property) {
  const std::string_view value = property.value;
  const std::size_t escape = value.rfind("\\]");
  if (escape == std::string_view::npos || escape == 0 || (value[escape - 1] & 0x80) == 0)
    return false;
  const std::size_t bracket =
      value.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ;() \n", escape + 2);
  return bracket != std::string_view::npos && value[bracket] == '[' && bracket > escape + 2;
}

/// The first property of the main line that has swallowed the next one. It is null if there is
/// none, or if the game names its encoding.
const SgfProperty* find_garbled_property(const SgfGame& game) {
  const auto properties = game.tree.main_line();
  if (find_sgf_property(properties, "CA") != nullptr) return nullptr;
  const auto garbled = std::ranges::find_if(properties, escapes_own_bracket);
  return garbled == properties.end() ? nullptr : &*garbled;
}

/// The whole file is decoded by the first CA, which may garble a game that names another.
void check_sgf_encoding(const SgfGame& game, std::string& first_encoding, Transcript& transcript) {
  if (game.tree.nodes.empty()) return;
  const auto root = game.tree.properties_of(game.tree.nodes.front());
  const std::string encoding = sgf_simple_text(root, "CA");
  if (first_encoding.empty()) first_encoding = encoding;
  if (encoding.empty() || lower_case(encoding) == lower_case(first_encoding)) return;
  if (std::ranges::all_of(root, is_ascii, &SgfProperty::value)) return;
  transcript.warnings.push_back({"sgf_other_encoding", {{"encoding", encoding}}});
}

}  // namespace

void read_sgf_games(TextStream& text, const ReadOptions& options, TranscribeSgf transcribe,
                    const TakeTranscript& take) {
  SgfReader reader(text);
  std::string first_encoding;
  for (long long number = 1; const auto game = reader.next_game(); ++number) {
    const SgfProperty* garbled = find_garbled_property(*game);
    auto transcript =
        garbled == nullptr
            ? transcribe(*game, number, options)
            : std::unexpected(FileProblem{{"sgf_hidden_bracket"}, garbled->line}.in_game(number));
    if (transcript) check_sgf_encoding(*game, first_encoding, *transcript);
    if (!take(std::move(transcript))) return;
  }
}

bool has_more_sgf_games(std::string_view text, int limit) {
  // Most files are far below the limit, and this count saves parsing them twice.
  if (std::ranges::count(text, '(') <= limit) return false;
  TextStream stream(text);
  SgfReader reader(stream);
  int games = 0;
  while (games <= limit && reader.next_game()) ++games;
  return games > limit;
}

}  // namespace ply
