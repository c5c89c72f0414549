#include "apps/cli/opening_book.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "apps/cli/file_reading.hpp"
#include "apps/cli/match_setup.hpp"
#include "apps/cli/text_input.hpp"
#include "engine/core/text.hpp"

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

/// True if the last move ends the game, as a mate does.
bool is_played_out(const AnyMatch& match) {
  return match.turn().is_over() &&
         (match.line().plies() == 0 || !match.line().steps().back().ending);
}

class BookReader {
 public:
  BookReader(Games games, const std::string& path, const Header& header,
             const GameArguments& arguments)
      : games_(games), path_(path), header_(header), arguments_(arguments) {}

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
    read_games(games_, stream, hints_of(games_, path_, arguments_), [&](const FileGame& game) {
      const std::string place = fmt::format("{}, game {}", path_, ++number);
      if (!game.match) throw_error(game.match.error(), Texts(games_, game.game), path_);
      if (game.game != header_.game)
        throw BadInput(place, fmt::format("this is {}, not {}", game.game, header_.game));
      if (is_played_out(*game.match)) {
        ++finished;
        return true;
      }
      for (const Warning& warning : game.warnings)
        print_warning(path_, Texts(games_, game.game).warning(warning));
      // An opening has no options of its own, so odds have to be in its position.
      const std::string start = game.match->odds().step > 0
                                    ? game.match->line().first(0).position().text().value_or("")
                                    : game.match->header().position;
      openings.push_back(checked(start, move_list_of(*game.match), place));
      return true;
    });
    if (finished > 0)
      print_warning(
          path_,
          fmt::format("games that are played to the end are no openings: {} left out", finished));
    return openings;
  }

  /// True for a file whose name or first line shows that it holds games, not one opening a line.
  bool holds_games(std::string_view text) const {
    const std::string name = lower_case(path_);
    for (const FileFormat& format : game_by_id(games_, header_.game).formats) {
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
    return trimmed(head).starts_with('{') ||
           recognise_format(games_, head, {.list_header = header_}).format != nullptr;
  }

  /// Checks an opening. If it has no position, its moves are played after those of --moves.
  Opening checked(const std::string& position, const std::string& moves,
                  const std::string& place) const {
    Header own = header_;
    if (!position.empty()) own.position = position;
    const std::string shared = position.empty() ? arguments_.moves : "";
    AnyMatch match = or_throw(AnyMatch::open(games_, own), Texts(games_, own.game), place);
    or_throw(match.play_all(shared), Texts(match), "--moves");
    or_throw(match.play_all(moves), Texts(match), place);
    if (match.turn().is_over()) throw BadInput(place, "the game is over after this opening");
    return {own.position, fmt::format("{} {}", shared, moves)};
  }

  Games games_;
  const std::string& path_;
  const Header& header_;
  const GameArguments& arguments_;
};

}  // namespace

std::vector<Opening> read_openings(Games games, const std::string& path, const Header& header,
                                   const GameArguments& arguments) {
  const std::string text = TextInput::of_file(games, path, arguments.encoding).whole();
  const BookReader reader(games, path, header, arguments);
  auto openings = reader.holds_games(text) ? reader.from_games(text) : reader.from_lines(text);
  if (openings.empty()) throw BadInput(path, "the file has no openings");
  return openings;
}

}  // namespace ply::cli
