#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/game_files.hpp"

namespace ply::chess {

inline std::vector<FileGame> file_games_in(std::string_view source, const FileHints& hints = {}) {
  std::vector<FileGame> games;
  TextStream text(source);
  read_games(registered_games(), text, hints, [&](FileGame game) {
    games.push_back(std::move(game));
    return true;
  });
  return games;
}

/// For each game of a text: the result of `describe` or else its error, and then its warnings, each
/// after "!". The games are separated by " | ".
template <class Describe>
std::string summary_by(const Describe& describe, std::string_view source, const FileHints& hints) {
  std::string summary;
  for (const FileGame& game : file_games_in(source, hints)) {
    summary += summary.empty() ? "" : " | ";
    summary += game.match ? describe(*game.match) : game.match.error().code;
    for (const Warning& warning : game.warnings) summary += " !" + warning.code;
  }
  return summary;
}

/// A summary with the entries and the notes of each game.
inline std::string moves_read(std::string_view source, const FileHints& hints = {}) {
  return summary_by(
      [](const AnyMatch& match) { return testing::moves_of(match) + testing::notes_of(match); },
      source, hints);
}

/// A summary with the last position of each game.
inline std::string positions_read(std::string_view source, const FileHints& hints = {}) {
  return summary_by([](const AnyMatch& match) { return match.position().text().value(); }, source,
                    hints);
}

}  // namespace ply::chess
