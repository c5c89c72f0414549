#include "engine/formats/pgn_scanner.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "engine/core/text.hpp"
#include "engine/formats/typography.hpp"

namespace ply {
namespace {

constexpr std::size_t max_markup_bytes = 400;

constexpr bool is_non_ascii(char byte) {
  return static_cast<std::uint8_t>(byte) >= 0x80;
}

constexpr bool is_printable_ascii(char byte) {
  return byte >= ' ' && !is_non_ascii(byte);
}

/// The length of the line end at the start of `text`, or 0 if there is none.
std::size_t length_of_line_end(std::string_view text) {
  if (text.front() == '\n' || text.front() == '\v' || text.front() == '\f') return 1;
  if (!is_non_ascii(text.front())) return 0;
  if (text.starts_with("\u0085")) return 2;
  return text.starts_with("\u2028") || text.starts_with("\u2029") ? 3 : 0;
}

/// The length of the space at the start of `text`, or 0. Control characters count as spaces.
std::size_t length_of_space(std::string_view text) {
  if (!is_non_ascii(text.front())) return text.front() <= ' ' ? 1 : 0;
  const std::string_view character = first_character(text);
  const bool is_space =
      trimmed(without_typography(character)).empty() && !is_evaluation_symbol(character);
  return is_space ? character.size() : 0;
}

/// The length of a forum's tag, such as [pgn], [pgn height=500] or [/code], or 0.
std::size_t length_of_forum_tag(std::string_view text) {
  constexpr std::array<std::string_view, 8> names{"pgn", "code", "quote", "pre",
                                                  "b",   "i",    "u",     "spoiler"};
  const std::size_t end = text.find_first_of("[]\n", 1);
  if (end == std::string_view::npos || text[end] != ']') return 0;
  const std::string_view inside = text.substr(1, end - 1);
  if (inside.starts_with('/')) return end + 1;
  const std::size_t name_end = std::min(inside.find_first_of(" ="), inside.size());
  const bool has_value = name_end < inside.size() &&
                         (!inside.contains('=') || inside.substr(name_end).starts_with(" \""));
  return !has_value && std::ranges::count(names, lower_case(inside.substr(0, name_end))) > 0
             ? end + 1
             : 0;
}

/// The length of a Markdown code fence with the name of its language, or 0.
std::size_t length_of_fence(std::string_view text) {
  const std::size_t marks = std::min(text.find_first_not_of(text.front()), text.size());
  if (text.front() == '~' && marks < 3) return 0;
  const std::string_view line = pgn_line_at(text);
  const bool names_language =
      marks >= 3 && std::ranges::all_of(trimmed(line.substr(marks)), is_ascii_letter);
  return names_language ? line.size() : marks;
}

/// The length of the markup at the start of `text`, or 0. Forums, Markdown, mail, web pages and
/// spreadsheets put such markup round a game.
std::size_t length_of_markup(std::string_view text, bool is_line_start) {
  switch (text.front()) {
    case '[':
      return length_of_forum_tag(text);
    case '`':
    case '~':
      return length_of_fence(text);
    case '*':
      return text.starts_with("**") ? std::min(text.find_first_not_of('*'), text.size()) : 0;
    case '>':
      return is_line_start ? 1 : 0;
    case '&':
      return text.starts_with("&nbsp;") ? std::string_view("&nbsp;").size() : 0;
    case '<': {
      // The standard reserves angle brackets, and tells readers to skip them. An unclosed one must
      // not hide a comment, further lines or the next game.
      const std::size_t end = text.find_first_of("<>[{\n", 1);
      const bool is_element = text.size() > 1 && (is_ascii_letter(text[1]) || text[1] == '/');
      return is_element && end != std::string_view::npos && text[end] == '>' ? end + 1 : 0;
    }
    case '"':
    case ',':
    case '|':
      return 1;
    default:
      if (!is_non_ascii(text.front())) return 0;
      const std::string plain = without_typography(first_character(text));
      return plain == "\"" || plain == "," ? first_character(text).size() : 0;
  }
}

bool is_block_edge(std::string_view markup) {
  constexpr std::array<std::string_view, 3> closings{"[/pgn]", "[/code]", "</pre>"};
  return markup.starts_with("```") || markup.starts_with("~~~") ||
         std::ranges::count(closings, lower_case(markup)) > 0;
}

bool ends_pgn_word(std::string_view text) {
  const char symbol = text.front();
  if (is_ascii_letter(symbol) || is_digit(symbol)) return false;
  if (!is_non_ascii(symbol))
    return symbol <= ' ' || std::string_view("{}()[];,$*\"`<|&").contains(symbol);
  const std::string plain = without_typography(first_character(text));
  return plain == " " || plain == "\n" || plain == "\"" || plain == ",";
}

}  // namespace

void PgnScanner::fill(std::size_t bytes) {
  buffer_.erase(0, offset_);
  offset_ = 0;
  while (buffer_.size() < bytes && !has_ended_) {
    const std::string_view piece = text_.next_piece();
    has_ended_ = piece.empty();
    buffer_ += piece;
  }
}

void PgnScanner::skip(std::size_t bytes) {
  const std::int64_t ends =
      std::ranges::count(std::string_view(buffer_).substr(offset_, bytes), '\n');
  line_ = static_cast<int>(std::min<std::int64_t>(line_ + ends, std::numeric_limits<int>::max()));
  offset_ += bytes;
}

void PgnScanner::take(std::size_t bytes) {
  skip(bytes);
  line_ends_ = 0;
  follows_block_edge_ = false;
}

bool PgnScanner::find_token() {
  for (std::string_view text; !(text = ahead().substr(0, max_markup_bytes)).empty();) {
    // Nearly every token starts with a letter or a digit, after one space.
    if (is_ascii_letter(text.front()) || is_digit(text.front())) return true;
    if (text.front() == ' ') {
      ++offset_;
      continue;
    }
    if (length_of_line_end(text) > 0 || text.starts_with("<br"))
      line_ends_ = std::min(line_ends_ + 1, 2);
    std::size_t length = length_of_colour_code(text);
    if (length == 0) length = length_of_space(text);
    if (length == 0) length = length_of_markup(text, is_line_start());
    if (length == 0) return true;
    if (length > 2 && is_block_edge(text.substr(0, length))) follows_block_edge_ = true;
    skip(length);
  }
  return false;
}

std::size_t length_of_colour_code(std::string_view text) {
  if (!text.starts_with("\x1B[")) return 0;
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  return end != std::string_view::npos && text[end] == 'm' ? end + 1 : 0;
}

std::string_view without_leading_space(std::string_view text) {
  while (!text.empty() && length_of_space(text) > 0) text.remove_prefix(length_of_space(text));
  return text;
}

std::string_view pgn_line_at(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() &&
         (is_printable_ascii(text[length]) || length_of_line_end(text.substr(length)) == 0))
    ++length;
  return text.substr(0, length);
}

std::string_view pgn_word_at(std::string_view text) {
  // Nearly every word is a move or its number, and is followed by a space.
  const auto is_usual = [](char sign) {
    return is_ascii_letter(sign) || is_digit(sign) || sign == '.';
  };
  const auto end = std::ranges::find_if_not(text, is_usual);
  if (end != text.begin() && end != text.end() && *end == ' ') return {text.begin(), end};

  std::size_t length = first_character(text).size();
  if (text.starts_with('*') || is_evaluation_symbol(text.substr(0, length)))
    return text.substr(0, length);
  if (text.starts_with('$')) {
    while (length < text.size() && is_digit(text[length])) ++length;
    return text.substr(0, length);
  }
  constexpr std::string_view half_with_comma = "0,5";
  if (text.starts_with("0,5-0,5") || text.starts_with("0,5:0,5"))
    return text.substr(0, 2 * half_with_comma.size() + 1);
  while (length < text.size() && !ends_pgn_word(text.substr(length)))
    length += first_character(text.substr(length)).size();
  return text.substr(0, length);
}

}  // namespace ply
