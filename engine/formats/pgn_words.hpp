#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ply {

/// What a game tells the reader of its own words. By default every word is a move.
struct PgnDialect {
  /// Whether a word has the shape of a move, legal or not. With this, lines of prose are told from
  /// lines of moves.
  bool (*looks_like_move)(std::string_view word) = nullptr;
  /// Whether a word may stand among the moves without being one.
  bool (*is_remark)(std::string_view word) = nullptr;
  /// Words that end a game, beside those of `standard_result`.
  std::span<const std::string_view> more_results{};
  /// Moves with dashes, which people also write with spaces round the dashes.
  std::span<const std::string_view> dashed_moves{};
  /// True if `letter` in parentheses, straight after `word`, is part of that move and does not
  /// open a variation.
  bool (*is_move_suffix)(std::string_view word, char letter) = nullptr;
};

/// A word in plain signs, and the bytes that it took in the text.
struct PgnWord {
  std::string text;
  std::size_t length;
};

/// The word with which `text` starts. A result or a castling may have spaces round its dashes.
PgnWord plain_pgn_word(std::string_view text, const PgnDialect& dialect);

struct NumberedPgnWord {
  int number;  ///< 0 if there is none.
  std::string_view rest;
};

/// Takes off a move number and dots, as in "12.e4", "12...", "..." and "12".
NumberedPgnWord split_move_number(std::string_view word);

/// The result that a word names, unless it could as well be a glyph or a move, as +/- and 0-0 can.
std::optional<std::string_view> certain_pgn_result(std::string_view word,
                                                   const PgnDialect& dialect);

/// Whether `text` starts with the number 1 and the first player's move.
bool starts_at_move_one(std::string_view text, const PgnDialect& dialect);

/// What the reader has seen of a game so far.
struct PgnProgress {
  bool has_tags;
  bool has_moves;
};

/// The bytes of prose with which the line at `text` starts: a title, or a sentence between moves.
std::size_t length_of_prose(std::string_view text, const PgnDialect& dialect, PgnProgress progress);

}  // namespace ply
