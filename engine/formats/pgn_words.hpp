#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ply {

/// Describes a game's own words to the PGN reader. By default every word is taken as a move.
struct PgnVocabulary {
  /// True if a word has the form of a move, legal or not. The reader uses this to tell lines of
  /// prose from lines of moves.
  bool (*looks_like_move)(std::string_view word) = nullptr;
  /// True if a word may appear among the moves without being one, such as "resigns".
  bool (*is_remark)(std::string_view word) = nullptr;
  /// Results that this game has in addition to those of `standard_result`.
  std::span<const std::string_view> extra_results{};
  /// Moves with dashes, which people also write with spaces round the dashes.
  std::span<const std::string_view> dashed_moves{};
  /// True if `letter` in parentheses, straight after `word`, is part of that move and does not
  /// open a variation.
  bool (*is_move_suffix)(std::string_view word, char letter) = nullptr;
};

/// A word without its typography, and the bytes that it took in the text.
struct PgnWord {
  std::string text;
  std::size_t length;
};

/// The word at the start of `text`. A result or a dashed move may have spaces round its dashes.
PgnWord plain_pgn_word(std::string_view text, const PgnVocabulary& vocabulary);

struct NumberedPgnWord {
  int number;  ///< 0 if there is none.
  std::string_view rest;
};

/// Splits off a move number and its dots, as in "12.e4", "12...", "..." and "12".
NumberedPgnWord split_move_number(std::string_view word);

/// The result that a word names, unless it could as well be a glyph or a move, as +/- and 0-0 can.
std::optional<std::string_view> unambiguous_pgn_result(std::string_view word,
                                                       const PgnVocabulary& vocabulary);

/// True if `text` starts with the number 1 and the first player's move.
bool starts_at_move_one(std::string_view text, const PgnVocabulary& vocabulary);

/// The parts of the current game that have been read so far.
struct PgnProgress {
  bool has_tags;
  bool has_moves;
};

/// The length of the prose at the start of `text`, such as a title or a sentence between moves. It
/// is 0 if the line starts with moves.
std::size_t length_of_prose(std::string_view text, const PgnVocabulary& vocabulary,
                            PgnProgress progress);

}  // namespace ply
