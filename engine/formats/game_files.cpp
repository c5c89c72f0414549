#include "engine/formats/game_files.hpp"

#include <utility>

#include "engine/core/text.hpp"
#include "engine/core/text_stream.hpp"
#include "engine/formats/loose_text.hpp"
#include "engine/match/record_json.hpp"

namespace ply {
namespace {

/// Other formats may start with a comment in braces, so a brace alone does not mean a record.
bool is_record(std::string_view head) {
  const std::string_view text = trimmed(without_padding(head));
  const bool is_named = text.contains("\"plyboard-record\"") || text.contains("\"plyboard-study\"");
  if (text.empty() || (is_named && text.contains("\"format\""))) return true;
  if (!text.starts_with('{')) return false;
  const std::string_view inside = trimmed(text.substr(1));
  if (!inside.starts_with('"')) return inside.empty() || inside == "}" || inside.starts_with('/');
  const std::size_t key_end = inside.find('"', 1);
  return key_end == std::string_view::npos || trimmed(inside.substr(key_end + 1)).starts_with(':');
}

FileGame replay_record(Games games, const Expected<Record>& record) {
  if (!record) return {"", failure(record)};
  return {record->header.game, AnyMatch::replay(games, *record)};
}

void add_chapter_number(Place& place, long long number) {
  const bool is_kept = place.code == "entry" || place.code == "field" || place.code == "node";
  place.code = is_kept ? "game_" + place.code : "game";
  place.details.push_back(Detail("game", number));
}

/// Reads a record, or each chapter of a study.
void read_records(Games games, std::string_view text, const std::function<bool(FileGame)>& take) {
  const auto json = parse_json(text);
  const auto chapters = json ? chapters_in(*json) : failure(json);
  if (!chapters) {
    take({"", failure(chapters)});
    return;
  }
  long long number = 0;
  for (const Json& chapter : *chapters) {
    FileGame read = replay_record(games, read_record(chapter));
    ++number;
    if (!read.match && &chapter != &*json) add_chapter_number(read.match.error().place, number);
    if (!take(std::move(read))) return;
  }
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

void read_in_format(const AnyGame& game, const FileFormat& format, TextStream& text,
                    const FileHints& hints, const std::function<bool(FileGame)>& take) {
  long long number = 0;
  const ReadOptions options{.is_game_named = !hints.list_header.game.empty(),
                            .overrides = hints.overrides,
                            .expected = hints.list_header.options};
  format.read(text, options, [&](Expected<Transcript> transcript) {
    ++number;
    if (!transcript) return take({std::string(game.info.id), failure(transcript)});
    Settings& settings = transcript->header.options;
    settings.insert(settings.end(), hints.overrides.begin(), hints.overrides.end());
    return take(replay_transcript({&game, 1}, std::move(*transcript), number));
  });
  if (number == 0) take({"", fail("no_games")});
}

void read_games(Games games, TextStream& text, const FileHints& hints,
                const std::function<bool(FileGame)>& take) {
  const std::string head = text.head();
  const bool has_record = is_record(head);
  if (const auto [game, format] =
          has_record ? RecognisedFormat{} : recognise_format(games, head, hints);
      format != nullptr) {
    game->read_in_format(*game, *format, text, hints, take);
    return;
  }
  const auto whole = text.rest(max_json_bytes);
  Header header = hints.list_header;
  header.origin = Origin::file;
  if (!whole) {
    take({"", failure(whole)});
  } else if (has_record) {
    read_records(games, *whole, take);
  } else {
    take(read_loose_text(games, without_padding(*whole), header));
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
  if (*found != nullptr) return (*found)->write(match);
  std::string text = record_text(match);
  if (text.size() <= max_json_bytes) return text;
  return fail("record_too_large", {{"megabytes", static_cast<long long>(max_json_bytes >> 20U)}});
}

}  // namespace ply
