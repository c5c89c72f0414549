#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "engine/core/text_stream.hpp"

namespace ply {

/// A position in a stream of PGN, from which a reader can look ahead across lines.
class PgnScanner {
 public:
  static constexpr std::size_t default_lookahead = 1U << 16U;

  PgnScanner(TextStream& text, int first_line) : text_(text), line_(first_line) {}

  /// Returns the next `bytes` bytes, or all that is left. The view is valid until the next call.
  std::string_view ahead(std::size_t bytes = default_lookahead) {
    if (buffer_.size() - offset_ < bytes && !has_ended_) fill(2 * bytes);
    return std::string_view(buffer_).substr(offset_, bytes);
  }

  /// Moves past a token that `ahead` has returned.
  void take(std::size_t bytes);

  /// Moves past spaces and the markup of forums and mail. Returns false at the end of the text.
  bool find_token();

  int line() const { return line_; }
  /// True if no token comes before this position on its line.
  bool is_line_start() const { return line_ends_ > 0; }
  bool follows_blank_line() const { return line_ends_ > 1; }
  /// True if a code fence or a forum's [/pgn] lies between the last token and this position.
  bool follows_block_edge() const { return follows_block_edge_; }

 private:
  void fill(std::size_t bytes);
  void skip(std::size_t bytes);

  TextStream& text_;
  std::string buffer_;
  std::size_t offset_ = 0;
  bool has_ended_ = false;
  bool follows_block_edge_ = false;
  int line_;
  int line_ends_ = 2;  ///< The line ends since the last token, counted up to two.
};

/// The length of the terminal colour code at the start of `text`, or 0 if there is none.
std::size_t length_of_colour_code(std::string_view text);

/// Returns `text` without its leading spaces and line ends, including typographic ones.
std::string_view without_leading_space(std::string_view text);

/// Returns `text` up to its first line end, including those that word processors use.
std::string_view pgn_line_at(std::string_view text);

/// The move, number, glyph or other word with which `text` starts. It has at least one character.
std::string_view pgn_word_at(std::string_view text);

}  // namespace ply
