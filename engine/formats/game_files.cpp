#include "engine/formats/game_files.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/formats/results.hpp"
#include "engine/match/record_json.hpp"

namespace ply {
namespace {

/// Other formats may start with a comment in braces, so a brace alone does not mean a record.
bool is_record(std::string_view head) {
  const std::string_view text = trimmed(without_padding(head));
  if (text.empty() || text.contains("\"plyboard-record\"")) return true;
  if (!text.starts_with('{')) return false;
  const std::string_view inside = trimmed(text.substr(1));
  if (!inside.starts_with('"')) return inside.empty() || inside == "}" || inside.starts_with('/');
  const std::size_t key_end = inside.find('"', 1);
  return key_end == std::string_view::npos || trimmed(inside.substr(key_end + 1)).starts_with(':');
}

FileGame read_record_file(Games games, std::string_view text) {
  const auto record = parse_record(text);
  if (!record) return {"", failure(record)};
  return {record->header.game, AnyMatch::replay(games, *record)};
}

/// A list that is printed in columns, or sorted as text, would be played in the wrong order.
Expected<void> check_move_numbers(std::string_view list) {
  int previous = 0;
  for (const std::string_view word : split(list, ", \t\r\n")) {
    const auto number =
        word.contains('.') ? parse_int(word.substr(0, word.find('.'))) : std::nullopt;
    if (!number) continue;
    if (*number < previous)
      return fail("move_order", {{"number", *number}, {"previous", previous}});
    previous = *number;
  }
  return {};
}

/// The ending that the last word of a list gives. Spellings of a result that could also be a move
/// or a glyph are left to the game.
std::optional<Ending> ending_of_list(std::string_view last_word) {
  if (last_word == "1/2" || last_word == "+-" || last_word == "-+" || last_word.contains(')'))
    return std::nullopt;
  const auto ending = ending_for_result(last_word);
  return ending == Ending::double_forfeit() ? std::nullopt : ending;
}

/// A list of moves may end in the game's result, or in "*" for none.
FileGame read_list(Games games, std::string_view text, const Header& header) {
  FileGame read{header.game, AnyMatch::open(games, header)};
  if (!read.match) return read;
  text = trimmed(text);
  const std::string_view last_word = text.substr(text.find_last_of(", \t\r\n") + 1);
  const auto ending = read.match->seat_count() == 2 ? ending_of_list(last_word) : std::nullopt;
  if (ending || last_word == "*") text.remove_suffix(last_word.size());
  auto played = read.match->play_all(text);
  if (!played) read.match->play_while_legal(text);
  if (const auto ordered = played ? check_move_numbers(text) : Expected<void>{}; !ordered)
    return {header.game, failure(ordered)};
  if (played && ending) played = end_as_stated(*read.match, *ending, read.warnings);
  if (played) return read;
  if (read.match->line().plies() > 0) read.before_error = std::move(*read.match);
  read.match = failure(played);
  return read;
}

bool has_moves(const AnyMatch& match) {
  return match.line().plies() > 0 && !match.line().steps().front().ending;
}

/// Reads a list of moves as the first game that fits it. `header` names no game.
FileGame guess_list(Games games, std::string_view text, Header header) {
  for (const AnyGame& game : games) {
    if (game.formats.empty()) continue;
    header.game = game.info.id;
    FileGame read = read_list(games, text, header);
    const Place& place = read.match ? Place{} : read.match.error().place;
    const bool got_past_first_move =
        (place.code == "move" && place.details.front() != Detail("number", 1)) ||
        (!read.match && read.match.error().code == "move_order");
    if (got_past_first_move || (read.match && has_moves(*read.match))) return read;
  }
  const auto json = parse_json(text);
  return {"", std::unexpected(
                  Error{.code = "unknown_file", .place = json ? Place{} : json.error().place})};
}

}  // namespace

RecognisedFormat recognise_format(Games games, std::string_view head, const FileHints& hints) {
  RecognisedFormat by_name;
  for (const AnyGame& game : games) {
    if (!hints.list_header.game.empty() && hints.list_header.game != game.info.id) continue;
    for (const FileFormat& format : game.formats) {
      if (format.recognises(head)) return {&game, &format};
      if (format.reads_any_text && lower_case(hints.name).ends_with('.' + std::string(format.name)))
        by_name = {&game, &format};
    }
  }
  return by_name;
}

void read_games(Games games, TextStream& text, const FileHints& hints,
                const std::function<bool(FileGame)>& take) {
  const std::string head = text.head();
  const bool has_record = is_record(head);
  if (const auto [game, format] =
          has_record ? RecognisedFormat{} : recognise_format(games, head, hints);
      format != nullptr) {
    long long number = 0;
    const ReadOptions options{.is_game_named = !hints.list_header.game.empty(),
                              .overrides = hints.overrides};
    format->read(text, options, [&](Expected<Transcript> transcript) {
      ++number;
      if (!transcript) return take({std::string(game->info.id), failure(transcript)});
      Settings& settings = transcript->header.options;
      settings.insert(settings.end(), hints.overrides.begin(), hints.overrides.end());
      return take(game->replay_transcript(games, std::move(*transcript), number));
    });
    if (number == 0) take({"", fail("no_games")});
    return;
  }
  const auto whole = text.rest(max_json_bytes);
  Header header = hints.list_header;
  header.origin = Origin::file;
  if (!whole) {
    take({"", failure(whole)});
  } else if (has_record) {
    take(read_record_file(games, *whole));
  } else {
    const std::string_view list = without_padding(*whole);
    take(header.game.empty() ? guess_list(games, list, header) : read_list(games, list, header));
  }
}

std::string named_encoding(Games games, std::string_view raw_head) {
  for (const AnyGame& game : games) {
    for (const FileFormat& format : game.formats) {
      if (format.named_encoding == nullptr) continue;
      if (std::string name = format.named_encoding(raw_head); !name.empty()) return name;
    }
  }
  return "";
}

Expected<const FileFormat*> find_format(const AnyGame& game, std::string_view name) {
  if (name == record_format) return nullptr;
  std::vector<std::string_view> names{record_format};
  for (const FileFormat& format : game.formats) {
    if (format.write == nullptr) continue;
    if (format.name == name) return &format;
    names.push_back(format.name);
  }
  return fail("unknown_format",
              {{"format", name}, {"game", game.info.id}, {"formats", comma_list(names)}});
}

Expected<std::string> write_game(const AnyMatch& match, std::string_view format) {
  const auto found = find_format(match.game(), format);
  if (!found) return failure(found);
  return *found == nullptr ? record_text(match) : (*found)->write(match);
}

}  // namespace ply
