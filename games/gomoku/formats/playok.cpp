// PlayOK's records, which have the syntax of PGN. The tags Black and White and the result are by
// seat, and the seats' entries take turns even while one of them sets out the stones of swap2.
//
//   [Black "ada"] [White "ben"] [Result "1-0"] [GameType "61,15"]
//   1. h8 j10 2. f11 white 3. -- g9 4. i7 1-0

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_date.hpp"
#include "engine/formats/pgn_reader.hpp"
#include "engine/formats/pgn_variations.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/transcript_builder.hpp"

namespace ply::gomoku {
namespace {

constexpr std::string_view playok_game_type = "61";
/// PlayOK writes this for a seat that has no move in a turn.
constexpr std::string_view no_move = "--";

bool is_colour_word(std::string_view word) {
  return std::ranges::count(colour_names, lower_case(word)) > 0;
}

bool looks_like_entry(std::string_view word) {
  const bool is_point = word.size() > 1 && !is_digit(word.front()) && parse_int(word.substr(1));
  return is_point || word == no_move || is_colour_word(word);
}

constexpr PgnVocabulary playok_vocabulary{.looks_like_move = looks_like_entry};

bool is_playok_gomoku(const PgnGame& game) {
  const std::string_view type = game.tag("gametype");
  return trimmed(type.substr(0, type.find(','))) == playok_game_type;
}

/// The colour that is chosen at `index`. After five stones the first seat chooses, but the word may
/// be in either column, so the column of White's next stone is more reliable.
std::string choice_at(const std::vector<PgnMove>& entries, std::size_t index, int stones) {
  if (stones != offered_stones) {
    for (std::size_t next = index + 1; next < entries.size(); ++next) {
      if (entries[next].text != no_move) return next % 2 == 0 ? "white" : "black";
    }
  }
  return entries[index].text;
}

void read_entries(const PgnGame& game, bool is_swap2, Transcript& transcript) {
  const std::vector<PgnMove>& entries = game.moves();
  int stones = 0;
  bool is_choosing = is_swap2;
  std::vector<ReadPgnMove> moves;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const PgnMove& entry = entries[index];
    if (is_colour_word(entry.text)) {
      transcript.moves.push_back({choice_at(entries, index, stones), entry.line});
      is_choosing = false;
    } else if (entry.text != no_move || !is_swap2 || stones > offered_stones + added_stones) {
      if (is_choosing && stones == offered_stones) transcript.moves.push_back({"add", entry.line});
      transcript.moves.push_back({entry.text, entry.line});
      ++stones;
    }
    while (moves.size() < transcript.moves.size())
      moves.push_back({transcript.moves[moves.size()].text, index});
  }
  if (has_pgn_notes(game)) transcript.tree = tree_of_pgn(game, std::move(moves), words_as_moves);
}

void read_playok_tags(const PgnGame& game, Header& header, std::vector<Warning>& warnings) {
  header.seats = {participant_from_file(game.tag("black")),
                  participant_from_file(game.tag("white"))};
  const PgnDate date = parse_pgn_date(game.tag("date"));
  std::string day = date.text;
  std::ranges::replace(day, '.', '-');
  if (date.is_unambiguous && is_date(day)) header.date = day;
  for (const auto& [key, value] : game.distinct_tags(warnings)) {
    const std::string name = lower_case(key);
    const bool is_read = is_colour_word(name) || name == "result" || name == "gametype" ||
                         (name == "date" && !header.date.empty());
    if (!is_read) header.tags.push_back({key, value});
  }
}

void read_playok_result(const PgnGame& game, Transcript& transcript) {
  const std::string_view tagged = standard_result(game.tag("result")).value_or("*");
  if (game.result.empty()) {
    // The site closes every list of moves with the result.
    if (tagged != "*") transcript.warnings.push_back({"playok_cut_off", {{"result", tagged}}});
    return;
  }
  const std::string_view result = game.result == "*" ? tagged : game.result;
  transcript.ending = ending_for_result(result);
  if (tagged != "*" && tagged != result) {
    transcript.warnings.push_back({"result_differs", {{"stated", tagged}, {"kept", result}}});
  }
}

Expected<Transcript> playok_transcript(const PgnGame& game, long long number) {
  const std::string_view type = game.tag("gametype");
  const auto fields = split(type, ", ");
  auto size = parse_board_size(fields.size() > 1 ? fields[1] : "15");
  if (!is_playok_gomoku(game)) size = fail("playok_other_game", {{"type", type}});
  if (!size) return std::unexpected(FileProblem{size.error(), game.line}.in_game(number));

  const bool is_swap2 = std::ranges::any_of(game.moves(), is_colour_word, &PgnMove::text);
  Transcript transcript{.header = {.game = std::string(Rules::info().id),
                                   .options = {{"size", std::to_string(*size)},
                                               {"rule", "standard"},
                                               {"opening", is_swap2 ? "swap2" : "free"}}},
                        .warnings = game.warnings(number)};
  read_playok_tags(game, transcript.header, transcript.warnings);
  read_entries(game, is_swap2, transcript);
  if (game.error) {
    transcript.error = game.error->in_game(number);
  } else {
    read_playok_result(game, transcript);
  }
  return transcript;
}

bool is_playok(std::string_view head) {
  if (!lower_case(head).contains("gametype")) return false;
  TextStream text(head);
  PgnReader reader(text, playok_vocabulary);
  while (const auto game = reader.next_game()) {
    if (!game->tags.empty()) return is_playok_gomoku(*game);
  }
  return false;
}

void read_playok(TextStream& text, const ReadOptions& /*options*/, const TakeTranscript& take) {
  PgnReader reader(text, playok_vocabulary);
  long long number = 0;
  while (const auto game = reader.next_game()) {
    const bool is_prose =
        game->tags.empty() && std::ranges::none_of(game->moves(), looks_like_entry, &PgnMove::text);
    if (!is_prose && !take(playok_transcript(*game, ++number))) return;
  }
}

}  // namespace

FileFormat playok_format() {
  return {.name = "playok", .holds_many_games = true, .recognises = is_playok, .read = read_playok};
}

}  // namespace ply::gomoku
