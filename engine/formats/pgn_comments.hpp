#pragma once

#include <cstddef>

#include "engine/formats/pgn_scanner.hpp"
#include "engine/formats/pgn_words.hpp"

namespace ply {

/// The limit on how far the reader looks for the end of a comment, and on the notes of one game.
inline constexpr std::size_t max_pgn_note_bytes = std::size_t{16} << 20U;

struct PgnCommentExtent {
  /// The length includes the braces. An unclosed comment runs to the start of the next game.
  std::size_t length;
  bool is_closed;
  /// True if the comment holds an unclosed brace or several games, so that its own closing brace
  /// may be missing.
  bool is_suspect = false;
};

/// Finds the end of the comment that opens at the scanner's position. A closed comment may quote
/// anything, even a game. But a brace that closes a comment of a later game does not close this
/// one.
PgnCommentExtent find_comment_end(PgnScanner& scanner, const PgnVocabulary& vocabulary);

}  // namespace ply
