#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/formats/game_files.hpp"
#include "games/registry.hpp"
#include "tests/support/rules.hpp"

namespace ply::testing {

inline std::vector<Expected<AnyMatch>> games_in(std::string_view bytes, const FileHints& hints) {
  std::vector<Expected<AnyMatch>> games;
  TextStream text(bytes);
  read_games(registered_games(), text, hints, [&](FileGame game) {
    games.push_back(std::move(game.match));
    return true;
  });
  return games;
}

inline AnyMatch game_in(std::string_view bytes, const FileHints& hints) {
  return must(std::move(games_in(bytes, hints).front()));
}

inline std::string moves_of(const AnyMatch& match) {
  std::string moves;
  for (const Entry& entry : match.entries()) moves += (moves.empty() ? "" : " ") + entry.move;
  return moves;
}

/// The code of the first game's error, with its line and move number, or "ok".
inline std::string error_in(std::string_view bytes, const FileHints& hints) {
  const auto game = std::move(games_in(bytes, hints).front());
  if (game) return "ok";
  std::string fault = game.error().code;
  for (const Detail& detail : game.error().place.details) {
    if (detail.name == "line" || detail.name == "number")
      fault += ' ' + detail.name + ' ' + detail.text;
  }
  return fault;
}

}  // namespace ply::testing
