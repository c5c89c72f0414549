#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/match/any_match.hpp"

// Passes variations and notes between a match and another program's file, in any format.

namespace ply {

/// Adds the notes of `more` to those of `notes`.
void merge_notes(Notes& notes, Notes more);

/// Gives a match the tree that its file had. A variation that the rules refuse is kept as a
/// comment, with a warning.
Expected<void> attach_tree(AnyMatch& match, GameTree tree, std::vector<Warning>& warnings);

/// The match's tree as a file shows it. It lacks endings, and the moves of which `is_written` is
/// false; their notes go to the move before. A file's main line is the game, so moves that go on
/// from the game's last one become a variation that repeats it.
GameTree tree_for_file(const AnyMatch& match, bool (*is_written)(std::string_view move));

/// A comment without control characters other than line breaks and tabs.
std::string plain_comment(std::string_view comment);

/// A warning for each kind of thing in the match that the format cannot hold.
std::vector<Warning> left_out_by(const FileFormat& format, const AnyMatch& match);

}  // namespace ply
