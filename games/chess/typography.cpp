#include "games/chess/typography.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace ply::chess {
namespace {

struct Sign {
  std::u32string_view typographic;
  std::string_view plain;
};

constexpr std::array<Sign, 24> signs{{
    {U"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F"
     U"\u3000",
     " "},
    {U"\u0085\u2028\u2029", "\n"},
    // Marks of no width, and the selectors that make a symbol text or emoji.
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
    {U"♔♚", "K"},
    {U"♕♛", "Q"},
    {U"♖♜", "R"},
    {U"♗♝", "B"},
    {U"♘♞", "N"},
    {U"♙♟", "P"},
    {U"±∓⩲⩱∞□■⨀⊙○⟳↑→⇆⇄∆Δ△▵⌓≤≥⯹", " "},
}};

std::optional<std::string> plain_form(char32_t point) {
  constexpr char32_t wide_offset = 0xFEE0;
  if (point >= U'！' && point <= U'～')
    return std::string(1, static_cast<char>(point - wide_offset));
  for (const Sign& sign : signs) {
    if (sign.typographic.contains(point)) return std::string(sign.plain);
  }
  return std::nullopt;
}

}  // namespace

std::string with_plain_signs(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    const int length = std::clamp(std::countl_one(lead), 1, 4);
    const std::string_view letter = text.substr(0, length);
    text.remove_prefix(letter.size());
    if (length == 1) {
      plain += letter;
      continue;
    }
    char32_t point = lead & (0x7FU >> length);
    for (const char follower : letter.substr(1)) point = point << 6 | (follower & 0x3F);
    plain += plain_form(point).value_or(std::string(letter));
  }
  return plain;
}

}  // namespace ply::chess
