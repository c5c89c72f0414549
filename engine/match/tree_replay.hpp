#pragma once

#include "engine/match/game_tree.hpp"
#include "engine/match/line.hpp"

// Joins a game's tree and its rules.

namespace ply {

/// Cuts `line` back to the node's parent, which it must pass through, and plays the node's move.
/// What happened is appended to `events`, unless that is null.
Expected<Entry> play_node(Line& line, const GameNode& node, JsonArray* events = nullptr);

/// The same, and the node gets its seat and its move's canonical text.
Expected<void> check_node(Line& line, GameNode& node);

/// Checks the tree's form and each of its moves. `line` is any line of the same match.
Expected<void> check_tree(GameTree& tree, const Line& line);

/// Adds the moves after a node, unless the tree has them, and returns the node of the last. `line`
/// must pass through the first node. `seat` makes the first move, or else whoever is to act.
Expected<GameTree::Index> add_moves(GameTree& tree, GameTree::Index node, Line line,
                                    std::span<const std::string> moves,
                                    std::optional<Seat> seat = std::nullopt);

/// True if the tree has nothing but moves from the start of `line`, which then need no check. They
/// get their seats.
bool adopt_if_on_line(GameTree& tree, const Line& line);

/// Makes `line` the start of the main line of a checked tree. A step that has to be added brings
/// its times along.
void merge_line(GameTree& tree, const Line& line);

}  // namespace ply
