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

/// Each note and each move of a variation, after a space, such as " {best} $1 (2 d7d5)". A move has
/// its ply in front.
inline std::string notes_of(const AnyMatch& match) {
  std::string notes;
  const GameTree tree = match.tree();
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const GameNode& node = tree.nodes[index];
    if (!node.intro.empty()) notes += " {" + node.intro + '}';
    if (index > match.line().plies())
      notes += " (" + std::to_string(node.ply) + ' ' + node.move + ')';
    for (const int glyph : node.glyphs) notes += " $" + std::to_string(glyph);
    if (!node.comment.empty()) notes += " {" + node.comment + '}';
    for (const Shape& shape : node.shapes) notes += " @" + shape.from + shape.to;
    if (node.clock_ms) notes += " left:" + std::to_string(*node.clock_ms);
    if (node.spent_ms) notes += " spent:" + std::to_string(*node.spent_ms);
  }
  return notes;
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
