#include "apps/cli/opening_book.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/file_reading.hpp"
#include "apps/cli/opening.hpp"
#include "apps/cli/text_input.hpp"
#include "engine/core/text.hpp"
#include "games/registry.hpp"

namespace ply::cli {
namespace {

/// The moves of a match without its ending, as a list that `play_all` reads.
std::string move_list_of(const AnyMatch& match) {
  std::string moves;
  Line line = match.line().first(0);
  for (const Step& step : match.line().steps()) {
    const Entry& entry = step.entry;
    if (step.ending && step.ending->kind != Ending::Kind::departure) break;
    const bool is_next = entry.actor == chance_actor || entry.actor == line.turn().must.first();
    line.extend(entry, nullptr).value();
    if (step.ending && line.turn().is_over()) break;
    moves += is_next ? ' ' + entry.move : fmt::format(" {}@{}", entry.actor, entry.move);
  }
  return moves;
}

/// Whether the last move ends the game, as a mate does.
bool is_played_out(const AnyMatch& match) {
  return match.turn().is_over() &&
         (match.line().plies() == 0 || !match.line().steps().back().ending);
}

class BookReader {
 public:
  BookReader(const std::string& path, const Header& header, const GameArguments& arguments)
      : path_(path), header_(header), arguments_(arguments) {}

  std::vector<Opening> from_lines(std::string_view text) const {
    std::vector<Opening> openings;
    int number = 0;
    for (const std::string_view line : lines_in(without_padding(text))) {
      const std::string place = fmt::format("{}, line {}", path_, ++number);
      const std::string words(trimmed(line));
      if (words.empty() || words.starts_with('#')) continue;
      openings.push_back(words.contains('/') ? checked(words, "", place)
                                             : checked("", words, place));
    }
    return openings;
  }

  std::vector<Opening> from_games(std::string_view text) const {
    std::vector<Opening> openings;
    int number = 0;
    int finished = 0;
    TextStream stream(text);
    read_games(registered_games(), stream, hints_of(path_, arguments_), [&](const FileGame& game) {
      const std::string place = fmt::format("{}, game {}", path_, ++number);
      if (!game.match) reject(game.match.error(), Texts(registered_games(), game.game), path_);
      if (game.game != header_.game)
        throw BadInput(place, fmt::format("this is {}, not {}", game.game, header_.game));
      if (is_played_out(*game.match)) {
        ++finished;
        return true;
      }
      for (const Warning& warning : game.warnings) {
        if (warning.code != "notes_left_out")
          warn(path_, Texts(registered_games(), game.game).warning(warning));
      }
      openings.push_back(checked(game.match->header().position, move_list_of(*game.match), place));
      return true;
    });
    if (finished > 0)
      warn(path_,
           fmt::format("games that are played to the end are no openings: {} left out", finished));
    return openings;
  }

  /// True for a file whose name or first line says that it is no list of openings.
  bool holds_games(std::string_view text) const {
    const std::string name = lower_case(path_);
    for (const FileFormat& format : game_named(header_.game).formats) {
      if (name.ends_with('.' + std::string(format.name))) return true;
    }
    for (const std::string_view line : lines_in(text.substr(0, TextStream::max_piece_bytes))) {
      if (trimmed(line).empty() || trimmed(line).starts_with('#')) continue;
      return !is_opening(line) && is_game_file(text);
    }
    return false;
  }

 private:
  bool is_opening(std::string_view line) const {
    try {
      from_lines(line);
      return true;
    } catch (const BadInput&) {
      return false;
    }
  }

  bool is_game_file(std::string_view text) const {
    const std::string head = TextStream(text).head();
    const auto recognises = [&](const FileFormat& format) { return format.recognises(head); };
    return trimmed(head).starts_with('{') ||
           std::ranges::any_of(game_named(header_.game).formats, recognises);
  }

  /// Moves from the usual start follow those of --moves.
  Opening checked(const std::string& position, const std::string& moves,
                  const std::string& place) const {
    Header own = header_;
    if (!position.empty()) own.position = position;
    const std::string shared = position.empty() ? arguments_.moves : "";
    AnyMatch match = accepted(AnyMatch::open(registered_games(), own),
                              Texts(registered_games(), own.game), place);
    accepted(match.play_all(shared), Texts(match), "--moves");
    accepted(match.play_all(moves), Texts(match), place);
    if (match.turn().is_over()) throw BadInput(place, "the game is over after this opening");
    return {own.position, fmt::format("{} {}", shared, moves)};
  }

  const std::string& path_;
  const Header& header_;
  const GameArguments& arguments_;
};

}  // namespace

std::vector<Opening> read_openings(const std::string& path, const Header& header,
                                   const GameArguments& arguments) {
  const std::string text = TextInput::of_file(path, arguments.encoding).whole();
  const BookReader reader(path, header, arguments);
  auto openings = reader.holds_games(text) ? reader.from_games(text) : reader.from_lines(text);
  if (openings.empty()) throw BadInput(path, "the file has no openings");
  return openings;
}

}  // namespace ply::cli
