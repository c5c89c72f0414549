#include "engine/formats/typography.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/text.hpp"

namespace ply {
namespace {

struct TypographicSymbol {
  std::u32string_view forms;
  std::string_view plain;
};

constexpr std::array<TypographicSymbol, 17> typographic_symbols{{
    {U"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F"
     U"\u3000",
     " "},
    {U"\u0085\u2028\u2029", "\n"},
    // Zero-width marks, and the selectors that show a symbol as text or as an emoji.
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2060\u2066\u2067\u2068"
     U"\u2069\uFE0E\uFE0F\uFEFF",
     ""},
    {U"‐‑‒–—―−", "-"},
    {U"“”„‟«»", "\""},
    {U"…⋯", "..."},
    {U"½", "1/2"},
    {U"⁄∕", "/"},
    {U"×✕⨯х", "x"},
    {U"†", "+"},
    {U"‡♯≠", "#"},
    {U"‼", "!!"},
    {U"⁇", "??"},
    {U"⁈", "?!"},
    {U"⁉", "!?"},
    {U"∗", "*"},
    {U"ОΟ", "O"},
}};

constexpr std::u32string_view evaluation_symbols = U"±∓⩲⩱∞□■⨀⊙○⟳↑→⇆⇄∆Δ△▵⌓≤≥⯹";

/// `character` has more than one byte.
char32_t code_point_of(std::string_view character) {
  char32_t point = static_cast<std::uint8_t>(character.front()) & (0x7FU >> character.size());
  for (const char continuation : character.substr(1)) point = point << 6 | (continuation & 0x3F);
  return point;
}

std::optional<std::string> plain_form(char32_t point) {
  constexpr char32_t wide_offset = 0xFEE0;
  if (point >= U'！' && point <= U'～')
    return std::string(1, static_cast<char>(point - wide_offset));
  for (const TypographicSymbol& symbol : typographic_symbols) {
    if (symbol.forms.contains(point)) return std::string(symbol.plain);
  }
  if (evaluation_symbols.contains(point)) return " ";
  return std::nullopt;
}

}  // namespace

std::string_view first_character(std::string_view text) {
  constexpr std::size_t max_bytes = 4;
  std::size_t length = std::min<std::size_t>(1, text.size());
  if (length == 0 || static_cast<std::uint8_t>(text.front()) < 0xC0) return text.substr(0, length);
  while (length < std::min(text.size(), max_bytes) && continues_character(text[length])) ++length;
  return text.substr(0, length);
}

std::string without_typography(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    const auto form = character.size() > 1 ? plain_form(code_point_of(character)) : std::nullopt;
    plain += form ? std::string_view(*form) : character;
  }
  return plain;
}

bool is_evaluation_symbol(std::string_view character) {
  return character.size() > 1 && evaluation_symbols.contains(code_point_of(character));
}

}  // namespace ply
