#include "engine/formats/pgn_file.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_date.hpp"
#include "engine/formats/transcript_queue.hpp"

namespace ply {
namespace {

/// These tags are not copied to the header's tags, because a match records the same facts itself.
constexpr std::array<std::string_view, 6> interpreted_pgn_tags{"white", "black", "result",
                                                               "fen",   "setup", "variant"};

/// True for text between games, such as a title, in which no word looks like a move.
bool is_prose(const PgnGame& game, const PgnVocabulary& vocabulary) {
  return game.tags.empty() && game.result.empty() && !game.error &&
         std::ranges::none_of(game.moves(), vocabulary.looks_like_move, &PgnMove::text);
}

void warn_of_prose(const PgnGame& game, TranscriptQueue& queue) {
  for (const PgnNote* note : game.main_notes()) {
    if (note->kind != PgnNote::Kind::remark && !trimmed(note->text).empty())
      return queue.warn(text_left_out(trimmed(note->text), note->line));
  }
  if (!game.moves().empty()) queue.warn(text_left_out(game.moves().front().text, game.line));
}

Participant pgn_player_named(std::string_view name) {
  return name == "?" ? Participant{} : participant_from_file(name);
}

/// Sets the header's date and returns true if the date is complete. Any other date stays a tag.
bool take_pgn_date(Header& header, std::string_view written, std::vector<Warning>& warnings) {
  auto [text, is_unambiguous] = parse_pgn_date(written);
  if (!is_unambiguous) warnings.push_back({"pgn_date", {{"date", written}, {"read", text}}});
  if (text.contains('?') || written.contains(':')) return false;
  std::ranges::replace(text, '.', '-');
  header.date = text;
  return true;
}

}  // namespace

void read_pgn_games(TextStream& text, const PgnVocabulary& vocabulary, TranscribePgn transcribe,
                    const TakeTranscript& take) {
  PgnReader reader(text, vocabulary);
  TranscriptQueue queue(take);
  while (const auto game = reader.next_game()) {
    if (is_prose(*game, vocabulary)) {
      warn_of_prose(*game, queue);
    } else if (!queue.add(transcribe(*game, queue.next_number()))) {
      return;
    }
  }
  queue.finish();
}

bool has_more_pgn_games(std::string_view text, const PgnVocabulary& vocabulary, int limit) {
  // Most files are far below the limit, and this count saves parsing them twice.
  std::size_t offset = 0;
  for (int events = 0; events <= limit; ++events, ++offset) {
    offset = text.find("[Event ", offset);
    if (offset == std::string_view::npos) return false;
  }
  TextStream stream(text);
  PgnReader reader(stream, vocabulary);
  int games = 0;
  while (const auto game = reader.next_game()) {
    if (!is_prose(*game, vocabulary) && ++games > limit) return true;
  }
  return false;
}

Header read_pgn_header(const PgnGame& game, std::vector<Warning>& warnings) {
  Header header{
      .seats = {pgn_player_named(game.tag("white")), pgn_player_named(game.tag("black"))}};
  for (const auto& [key, value] : game.distinct_tags(warnings)) {
    const std::string name = lower_case(key);
    const bool is_unknown = value.find_first_not_of("?.") == std::string::npos;
    if (is_unknown || std::ranges::count(interpreted_pgn_tags, name) > 0) continue;
    if (name != "date" || !take_pgn_date(header, value, warnings))
      header.tags.push_back({key, value});
  }
  return header;
}

}  // namespace ply
