#include "apps/server/base/typed_text.hpp"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "engine/core/text.hpp"

namespace ply::server {
namespace {

constexpr UChar32 blank_braille_pattern = 0x2800;
/// From "!" to "~", the wide forms lie this far above ASCII.
constexpr UChar32 wide_form_offset = 0xFEE0;

icu::UnicodeString decoded(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

template <class Visit>
void for_each_character(std::string_view text, const Visit& visit) {
  const icu::UnicodeString characters = decoded(text);
  for (std::int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
    visit(characters.char32At(at));
  }
}

/// True for control characters, line and paragraph separators, and characters that set the
/// direction of text.
bool breaks_or_turns_line(UChar32 character) {
  return u_charType(character) == U_CONTROL_CHAR || (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

/// A combining mark does not count as visible on its own.
bool is_visible(UChar32 character) {
  constexpr auto unseen = U_GC_Z_MASK | U_GC_CC_MASK | U_GC_CF_MASK | U_GC_MN_MASK | U_GC_ME_MASK;
  return (U_GET_GC_MASK(character) & unseen) == 0 && character != blank_braille_pattern &&
         u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) == 0;
}

}  // namespace

std::string as_one_line(std::string_view text) {
  icu::UnicodeString line;
  bool can_be_seen = false;
  for_each_character(text, [&](UChar32 character) {
    line.append(breaks_or_turns_line(character) ? UChar32{' '} : character);
    can_be_seen = can_be_seen || is_visible(character);
  });
  std::string bytes;
  return can_be_seen ? std::string(trimmed(line.toUTF8String(bytes))) : "";
}

std::string ascii_letters_and_digits(std::string_view text) {
  std::string kept;
  for_each_character(text, [&](UChar32 character) {
    if (u_isalnum(character) == 0) return;
    if (u_isdigit(character) != 0) character = '0' + u_charDigitValue(character);
    if (character >= 'A' + wide_form_offset && character <= 'z' + wide_form_offset) {
      character -= wide_form_offset;
    }
    kept += character <= 'z' ? static_cast<char>(character) : '?';
  });
  return kept;
}

std::string as_valid_utf8(std::string_view text) {
  std::string bytes;
  decoded(text).toUTF8String(bytes);
  return bytes;
}

}  // namespace ply::server
