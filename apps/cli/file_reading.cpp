#include "apps/cli/file_reading.hpp"

#include <fmt/core.h>

#include "apps/cli/match_setup.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/text_input.hpp"

namespace ply::cli {

void WarningLog::add(const AnyGame& game, std::span<const Warning> warnings) {
  for (const Warning& warning : warnings) {
    const Texts texts(&game);
    int& count = counts_[texts.word("warning", warning.code, warning.details)];
    // A warning without a place reads the same for each game, so once is enough.
    if (count > 0 && warning.place.code.empty()) continue;
    if (++count <= most_printed) print_warning(path_, texts.warning(warning));
  }
}

void WarningLog::print_counts() const {
  for (const auto& [text, count] : counts_) {
    if (count <= most_printed) continue;
    print_warning(path_, count_text(count - most_printed, "more time", "more times") + ": " + text);
  }
}

FileHints hints_of(Games games, const std::string& path, const GameArguments& arguments) {
  FileHints hints{.name = path};
  if (!arguments.id.empty()) hints.list_header.game = game_by_id(games, arguments.id).info.id;
  hints.overrides = settings_of(arguments);
  hints.list_header.options = hints.overrides;
  return hints;
}

int for_each_game_in(Games games, const std::string& path, const GameArguments& arguments,
                     std::optional<int> only, const TakeGame& take) {
  TextInput input = TextInput::of_file(games, path, arguments.encoding);
  TextStream text([&] { return input.next_block(); });
  WarningLog warnings(path);
  int status = 0;
  int number = 0;
  bool has_valid_game = false;
  read_games(games, text, hints_of(games, path, arguments), [&](const FileGame& game) {
    ++number;
    if (only && number != *only) return true;
    if (game.match && !arguments.id.empty() && game.game != arguments.id) {
      throw BadInput(path, fmt::format("this is a game of {}, not of {}", game.game, arguments.id));
    }
    has_valid_game |= game.match.has_value();
    if (game.match) warnings.add(game.match->game(), game.warnings);
    const Expected<void> taken = game.match ? take(*game.match, number) : failure(game.match);
    if (!taken) {
      print_error(path + ": " + Texts(games, game.game).error(taken.error()));
      status = bad_input_status;
    }
    return !only;
  });
  if (only > number) {
    throw BadInput(path, fmt::format("there is no game {}: the file holds {}", *only, number));
  }
  warnings.print_counts();
  if (has_valid_game) input.warn_about_encoding();
  return status;
}

}  // namespace ply::cli
