#include "engine/match/game_files.hpp"

#include <utility>

#include "engine/core/encoding.hpp"
#include "engine/core/text.hpp"
#include "engine/match/record_json.hpp"

namespace ply {
namespace {

FileGame read_record_file(Games games, std::string_view text) {
  const auto record = parse_record(text);
  if (!record) return {"", failure(record)};
  return {record->header.game, AnyMatch::replay(games, *record)};
}

Expected<AnyMatch> replay(Games games, Transcript transcript, const Settings& overrides,
                          long long game_number) {
  Settings& options = transcript.header.options;
  options.insert(options.end(), overrides.begin(), overrides.end());
  auto match = AnyMatch::open(games, std::move(transcript.header));
  if (!match) return fail_at(match.error(), "game", {{"game", game_number}});
  long long number = 0;
  for (const auto& [move, line] : transcript.moves) {
    ++number;
    if (const auto played = match->play(move); !played) {
      return fail_at(played.error(), "game_move",
                     {{"game", game_number}, {"line", line}, {"number", number}, {"move", move}});
    }
  }
  if (transcript.ending && !match->turn().is_over()) {
    if (const auto ended = match->append(*transcript.ending); !ended) return failure(ended);
  }
  return match;
}

FileGame read_list(Games games, std::string_view text, const Header& header) {
  auto match = AnyMatch::open(games, header);
  if (match) {
    if (const auto played = match->play_all(text); !played) return {header.game, failure(played)};
  }
  return {header.game, std::move(match)};
}

/// `header` names no game.
FileGame guess_list(Games games, std::string_view text, Header header) {
  for (const AnyGame& game : games) {
    if (game.formats.empty()) continue;
    header.game = game.info.id;
    FileGame read = read_list(games, text, header);
    const Detail first_move("number", 1);
    if (read.match || !(read.match.error().place.code == "move" &&
                        read.match.error().place.details.front() == first_move)) {
      return read;
    }
  }
  const auto json = parse_json(text);
  return {"", std::unexpected(
                  Error{.code = "unknown_file", .place = json ? Place{} : json.error().place})};
}

}  // namespace

void read_games(Games games, std::string_view bytes, const FileHints& hints,
                const std::function<bool(FileGame)>& take) {
  const std::string decoded = decode_text(bytes);
  const std::string_view text = without_padding(decoded);
  if (trimmed(text).empty() || trimmed(text).starts_with('{')) {
    take(read_record_file(games, bytes));
    return;
  }
  for (const AnyGame& game : games) {
    for (const FileFormat& format : game.formats) {
      if (!format.recognises(text)) continue;
      long long number = 0;
      for (Expected<Transcript>& transcript : format.read(text)) {
        ++number;
        auto match = transcript ? replay(games, std::move(*transcript), hints.overrides, number)
                                : failure(transcript);
        if (!take({std::string(game.info.id), std::move(match)})) return;
      }
      return;
    }
  }
  const Header& header = hints.list_header;
  take(header.game.empty() ? guess_list(games, text, header) : read_list(games, text, header));
}

Expected<const FileFormat*> find_format(const AnyGame& game, std::string_view name) {
  if (name == record_format) return nullptr;
  std::vector<std::string_view> names{record_format};
  for (const FileFormat& format : game.formats) {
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
