#include "engine/formats/pgn_tags.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/pgn_scanner.hpp"
#include "engine/formats/typography.hpp"

namespace ply {
namespace {

/// The most bytes from a tag's bracket to the start of its value.
constexpr std::size_t max_tag_head_bytes = 300;

/// A tag's name, and the text after it. The standard lets a line end between the parts of a tag.
struct TagHead {
  std::string_view name;
  std::string_view rest;
};

/// People also name tags in their own language.
bool is_in_tag_name(std::string_view character) {
  if (character.size() > 1) return without_typography(character) == character;
  const char symbol = character.front();
  return is_ascii_letter(symbol) || is_digit(symbol) ||
         std::string_view("_+#=:-.").contains(symbol);
}

TagHead tag_head_of(std::string_view text) {
  const std::string_view inside = without_leading_space(text.substr(1, max_tag_head_bytes));
  std::size_t length = 0;
  while (length < inside.size() && is_in_tag_name(first_character(inside.substr(length))))
    length += first_character(inside.substr(length)).size();
  std::string_view name = inside.substr(0, length);
  const std::string_view after = without_leading_space(inside.substr(name.size()));
  if (name.ends_with(':') || name.ends_with('=')) name.remove_suffix(1);
  return {name, text.substr(after.data() - text.data())};
}

/// The length of the quote at the start of `text`, or 0 if there is none.
std::size_t length_of_quote(std::string_view text) {
  constexpr std::string_view entity = "&quot;";
  if (text.starts_with(entity)) return entity.size();
  const std::string_view character = first_character(text);
  return without_typography(character) == "\"" ? character.size() : 0;
}

/// If `text` starts with a closing bracket after any spaces, returns the text after it.
std::optional<std::string_view> after_tag_bracket(std::string_view text) {
  const std::string_view near = without_leading_space(text.substr(0, max_tag_head_bytes));
  if (!near.starts_with(']')) return std::nullopt;
  return text.substr(near.data() - text.data() + 1);
}

/// A tag's value, and the text after the tag.
struct TagValue {
  std::string text;
  std::string_view rest;
  bool is_repaired = false;
};

/// Reads a value in the standard's form. `text` follows the opening quote.
std::optional<TagValue> standard_tag_value(std::string_view text) {
  std::string value;
  for (std::size_t index = 0; index < text.size() && text[index] != '\n'; ++index) {
    if (text[index] == '"') {
      const auto rest = after_tag_bracket(text.substr(index + 1));
      return rest ? std::optional(TagValue{std::move(value), *rest}) : std::nullopt;
    }
    const std::string_view pair = text.substr(index, 2);
    if (pair == "\\\\" || pair == "\\\"") ++index;
    value += text[index];
  }
  return std::nullopt;
}

/// True if the text after a line end can continue a tag's value.
bool continues_tag_value(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  return !trimmed(line).empty() && !opens_pgn_tag(trimmed(line));
}

/// Reads a value leniently. Programs often forget to escape a quote, so only a quote before the
/// closing bracket ends the value. Mail and word processors break long values over lines.
std::optional<TagValue> lenient_tag_value(std::string_view text, bool may_span_lines) {
  TagValue value;
  while (!text.empty() && value.text.size() <= max_pgn_tag_bytes) {
    if (text.front() == '\n') {
      if (!may_span_lines || !continues_tag_value(text.substr(1))) break;
      value = {std::string(trimmed(value.text)) + ' ', {}, true};
      text = without_leading_space(text);
      continue;
    }
    // A path may end in a backslash, which then escapes nothing.
    if (text.starts_with("\\\\") || (text.starts_with("\\\"") && !text.starts_with("\\\"]"))) {
      value.text += text[1];
      text.remove_prefix(2);
      continue;
    }
    const std::size_t quote = length_of_quote(text);
    const bool lacks_quote =
        text.front() == ']' && opens_pgn_tag(without_leading_space(text.substr(1)));
    if (const auto rest =
            quote > 0 || lacks_quote ? after_tag_bracket(text.substr(quote)) : std::nullopt)
      return TagValue{std::move(value.text), *rest, value.is_repaired || lacks_quote};
    const std::size_t length = first_character(text).size();
    value.text += text.substr(0, length);
    text.remove_prefix(length);
  }
  return std::nullopt;
}

/// Reads a value whose line ends in only a quote or only a bracket, as `symbol` says.
std::optional<TagValue> tag_value_ending_in(std::string_view text, char symbol) {
  const std::string_view line = pgn_line_at(text);
  const std::string_view value = trimmed(line);
  if (!value.ends_with(symbol)) return std::nullopt;
  return TagValue{std::string(value.substr(0, value.size() - 1)), text.substr(line.size()), true};
}

/// `text` follows the first quote.
std::optional<TagValue> quoted_tag_value(std::string_view text) {
  auto value = standard_tag_value(text);
  if (!value) value = lenient_tag_value(text, false);
  if (!value) value = lenient_tag_value(text, true);
  if (!value) value = tag_value_ending_in(text, '"');
  if (!value) value = tag_value_ending_in(text, ']');
  return value;
}

std::optional<TagValue> unquoted_tag_value(std::string_view text) {
  const std::size_t end = text.find_first_of("]\n");
  if (end == std::string_view::npos || text[end] != ']') return std::nullopt;
  std::string_view value = trimmed(text.substr(0, end));
  for (const std::string_view quote : {"'", "‘", "’"}) {
    if (!value.starts_with(quote)) continue;
    value.remove_prefix(quote.size());
    for (const std::string_view closing : {"'", "’"}) {
      if (value.ends_with(closing)) value.remove_suffix(closing.size());
    }
  }
  if (value.ends_with('"') && std::ranges::count(value, '"') == 1) value.remove_suffix(1);
  return TagValue{std::string(value), text.substr(end + 1), true};
}

void replace_in_tag(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
}

/// Removes the escapes of a spreadsheet or a web page. `opening` starts at the value's first quote.
void unescape_tag_value(std::string& value, std::string_view opening) {
  if (opening.starts_with("\"\"") && value.size() > 1 && value.ends_with('"')) {
    value = value.substr(1, value.size() - 2);
    replace_in_tag(value, "\"\"", "\"");
  }
  if (!opening.starts_with('&')) return;
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> entities{{{"&quot;", "\""},
                                                                                   {"&#39;", "'"},
                                                                                   {"&#x27;", "'"},
                                                                                   {"&nbsp;", " "},
                                                                                   {"&lt;", "<"},
                                                                                   {"&gt;", ">"},
                                                                                   {"&amp;", "&"}}};
  for (const auto& [entity, symbol] : entities) replace_in_tag(value, entity, symbol);
}

}  // namespace

bool opens_pgn_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const auto [name, rest] = tag_head_of(text);
  return !name.empty() && !is_digit(name.front()) && length_of_quote(rest) > 0;
}

std::optional<std::string_view> unquoted_pgn_tag_name(std::string_view text) {
  if (!text.starts_with('[')) return std::nullopt;
  const auto [name, rest] = tag_head_of(text);
  // A name with a digit would be a move at the start of a variation.
  const auto is_in_name = [](char symbol) { return is_ascii_letter(symbol) || symbol == '_'; };
  const bool has_value = !rest.starts_with(']') && length_of_quote(rest) == 0;
  if (name.empty() || !has_value || !std::ranges::all_of(name, is_in_name)) return std::nullopt;
  return name;
}

PgnTagText parse_pgn_tag(std::string_view text) {
  const auto [name, rest] = tag_head_of(text);
  const std::size_t quote = length_of_quote(rest);
  auto value = quote > 0 ? quoted_tag_value(rest.substr(quote)) : unquoted_tag_value(rest);
  // A file that was cut off inside a tag may have had the next game joined to it.
  const std::size_t next_game =
      text.substr(0, value ? text.size() - value->rest.size() : 0).find("[Event \"", 1);
  if (next_game != std::string_view::npos &&
      (quote == 0 || !standard_tag_value(rest.substr(quote))))
    return {.name = std::string(name), .length = next_game};
  if (!value || value->text.size() > max_pgn_tag_bytes)
    return {.name = std::string(name), .length = pgn_line_at(text).size()};
  unescape_tag_value(value->text, rest);
  return {.name = std::string(name),
          .value = std::string(trimmed(value->text)),
          .length = text.size() - value->rest.size(),
          .is_repaired = value->is_repaired};
}

}  // namespace ply
