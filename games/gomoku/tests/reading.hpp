#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/gomoku/tests/matches.hpp"
#include "tests/support/game_files.hpp"

namespace ply::gomoku {

using testing::moves_of;

inline const FileHints gomoku_named{.list_header = {.game = "gomoku"}};

inline std::vector<FileGame> games_in(std::string_view text,
                                      const FileHints& hints = gomoku_named) {
  std::vector<FileGame> games;
  TextStream stream(text);
  read_games(registered_games(), stream, hints, [&](FileGame game) {
    games.push_back(std::move(game));
    return true;
  });
  return games;
}

inline AnyMatch game_in(std::string_view text, const FileHints& hints = gomoku_named) {
  return testing::game_in(text, hints);
}

inline std::string error_in(std::string_view text) {
  return testing::error_in(text, gomoku_named);
}

/// The rule, the result and the codes of the warnings of the first game, or the code of its error.
inline std::string summary_of(std::string_view text, const FileHints& hints = gomoku_named) {
  const FileGame game = std::move(games_in(text, hints).front());
  if (!game.match) return game.match.error().code;
  std::string summary = game.match->options().choice("rule") + ' ' + result_of(*game.match);
  for (const Warning& warning : game.warnings) summary += ", " + warning.code;
  return summary;
}

inline std::string names_in(std::string_view text) {
  const auto seats = game_in(text).header().seats;
  return seats[0].name + '|' + seats[1].name;
}

}  // namespace ply::gomoku
