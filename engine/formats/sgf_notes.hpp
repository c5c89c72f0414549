#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/sgf_tree.hpp"
#include "engine/formats/sgf_writer.hpp"
#include "engine/match/game_tree.hpp"

// The variations, comments, marks and times of SGF, which mean the same in every game.

namespace ply {

/// What a game's own properties and points mean.
struct SgfDialect {
  /// The move that a property makes at that ply, from 1, or nothing if it makes none. A move that
  /// cannot be read may be given in any form that the rules will refuse.
  std::function<std::optional<std::string>(const SgfProperty& property, int ply)> move_of{};
  /// The property that writes a node's move.
  std::function<SgfProperty(const GameNode& node)> property_of{};
  /// True for a property that sets up the board or makes a move, and so is never a note.
  bool (*is_own)(std::string_view name) = nullptr;
  // Each gives an empty text for what is not on the board.
  std::function<std::string(std::string_view point)> square_of{};
  std::function<std::string(std::string_view square)> point_of{};
};

/// The rules have not checked the tree's moves.
Expected<GameTree> tree_of_sgf(const SgfTree& sgf, const SgfDialect& dialect);

/// The part of some notes that SGF can hold, for `FileFormat::held_notes`.
Notes notes_held_by_sgf(const GameNode& node, bool (*is_own)(std::string_view name));

/// Adds the root's notes to the writer's current node, and then all the other nodes.
void write_sgf_tree(const GameTree& tree, const SgfDialect& dialect, SgfWriter& writer);

}  // namespace ply
