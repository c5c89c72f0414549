#pragma once

#include <cstddef>
#include <optional>

#include "engine/core/text_stream.hpp"
#include "engine/formats/pgn_scanner.hpp"
#include "engine/formats/pgn_tree.hpp"
#include "engine/formats/pgn_words.hpp"

namespace ply {

/// Splits PGN into games, and holds only one in memory. An error in one game does not affect
/// others.
class PgnReader {
 public:
  static constexpr std::size_t max_nesting = 1'000;
  static constexpr std::size_t max_plies = 20'000;  ///< The limit for the main line.
  static constexpr std::size_t max_tags = 1'000;

  /// `first_line` is the number that the text's first line has in its file.
  explicit PgnReader(TextStream& text, const PgnVocabulary& vocabulary = {}, int first_line = 1)
      : scanner_(text, first_line), vocabulary_(vocabulary) {}

  /// Returns nothing at the end of the text. Notes that belong to no game, such as text at the end
  /// of a file, are returned as a game with neither tags nor moves.
  std::optional<PgnGame> next_game();

 private:
  PgnScanner scanner_;
  PgnVocabulary vocabulary_;
};

}  // namespace ply
