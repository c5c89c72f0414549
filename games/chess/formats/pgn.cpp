// Recognises and reads chess in PGN.

#include "games/chess/formats/pgn.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_file.hpp"
#include "engine/formats/pgn_notes.hpp"
#include "games/chess/formats/pgn_moves.hpp"
#include "games/chess/formats/pgn_transcript.hpp"
#include "games/chess/formats/pgn_vocabulary.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// True if the moves start as legal chess. If they then go wrong and all look like points, such as
/// "i10", they belong to another game.
bool is_played_as_chess(const PgnGame& game) {
  const MainLine line = play_main_line(game, start_position());
  if (line.plies.empty()) {
    return line.stop &&
           (line.stop->cause.code == "pgn_letters_ambiguous" || has_swapped_columns(game));
  }
  const bool has_other_points = std::ranges::any_of(game.main_notes(), [](const PgnNote* note) {
    return note->kind == PgnNote::Kind::prose &&
           std::ranges::all_of(split(note->text, " ,"), is_letter_and_number);
  });
  return (!line.stop && !has_other_points) ||
         !std::ranges::all_of(game.moves(), is_letter_and_number, &PgnMove::text);
}

/// PDN's GameType tag gives each game a number, and 0 is chess. Some sites put a speed or a game's
/// name there instead.
bool is_of_other_game(const PgnGame& game) {
  const std::string type = lower_case(game.tag("gametype"));
  if (type.empty() || type == "?" || type == "chess" || type.starts_with("chess960")) return false;
  if (is_digit(type.front())) return type.substr(0, type.find(',')) != "0";
  const auto is_named = [&](std::string_view part) { return type.contains(part); };
  return std::ranges::none_of(
      std::array{"standard", "normal", "classic", "rapid", "blitz", "bullet", "rated", "casual",
                 "daily", "live", "correspondence"},
      is_named);
}

/// Other texts too have words in square brackets, so a tag without quotes must be a usual one.
bool has_pgn_tags(const PgnGame& game) {
  const auto has = [&](std::string_view name) { return !game.tag(name).empty(); };
  return game.tags.size() > game.repairs.size() ||
         std::ranges::any_of(std::array{"event", "white", "black", "fen"}, has) ||
         (game.error && game.error->cause.code == "pgn_tag");
}

bool is_pgn(std::string_view head) {
  // This is how SGF starts, whose comments may hold anything.
  if (trimmed(head).starts_with("(;")) return false;
  TextStream text(head);
  PgnReader reader(text, file_vocabulary());
  while (const auto game = reader.next_game()) {
    if (is_of_other_game(*game)) return false;
    if (has_pgn_tags(*game) || is_played_as_chess(*game)) return true;
  }
  return false;
}

Expected<Transcript> transcribe_if_chess(const PgnGame& game, long long number) {
  if (!is_of_other_game(game)) return transcribe(game, number);
  const FileProblem problem{{"pgn_game_type", {{"type", game.tag("gametype")}}}, game.line};
  return std::unexpected(problem.in_game(number));
}

bool has_more_games(std::string_view text, int limit) {
  return has_more_pgn_games(text, file_vocabulary(), limit);
}

void read_pgn(TextStream& text, const ReadOptions& /*options*/, const TakeTranscript& take) {
  read_pgn_games(text, file_vocabulary(), transcribe_if_chess, take);
}

}  // namespace

FileFormat pgn_format() {
  return {.name = "pgn",
          .holds_many_games = true,
          .holds_clocks = true,
          .holds_variations = true,
          .reads_any_text = true,
          .recognises = is_pgn,
          .has_more_games = has_more_games,
          .read = read_pgn,
          .write = write_pgn,
          .held_notes = notes_held_by_pgn,
          .holds_tag = [](std::string_view, const AnyMatch&) { return true; }};
}

std::vector<std::string> moves_in_list(std::span<const std::string_view> words,
                                       const Options& /*options*/) {
  std::string list;
  for (const std::string_view word : words) list.append(word).append(" ");
  // Three kinds of list are passed on unchanged for the match to judge: one that names seats, one
  // with a semicolon comment whose line end is lost, and one that is not valid PGN.
  TextStream text(list);
  PgnReader reader(text, list_vocabulary());
  const auto game = reader.next_game();
  if (!game && !list.contains(';')) return {};
  if (list.find_first_of("@;") != std::string::npos || game->error || !game->tags.empty() ||
      reader.next_game())
    return {words.begin(), words.end()};
  std::vector<std::string> moves;
  for (ReadPgnMove& move : with_pieces_joined(game->moves())) moves.push_back(std::move(move.text));
  return moves;
}

}  // namespace ply::chess
