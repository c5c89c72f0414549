#pragma once

#include <string>
#include <string_view>

#include "engine/formats/pgn_tree.hpp"
#include "engine/match/game_tree.hpp"

// How PGN spells the notes on a move: comments, the commands inside them, and glyphs.

namespace ply {

/// Adds what a comment or a glyph says to `notes`. Any other kind of note is passed over.
void read_pgn_note(const PgnNote& note, Notes& notes);

/// Implements `FileFormat::held_notes`.
Notes notes_held_by_pgn(const GameNode& node);

/// The comment, with its braces, for notes that PGN can hold. It is empty if they say nothing but
/// their glyphs and their intro.
std::string pgn_comment(const Notes& notes);

}  // namespace ply
