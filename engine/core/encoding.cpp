#include "engine/core/encoding.hpp"

#include <array>
#include <cstdint>

namespace ply {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

unsigned byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  const int followers = 1 + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  const unsigned lead = (0xFF80U >> followers) & 0xFFU;
  text += static_cast<char>(lead | (point >> (6 * followers)));
  for (int follower = followers - 1; follower >= 0; --follower) {
    text += static_cast<char>(0x80U | ((point >> (6 * follower)) & 0x3FU));
  }
}

bool looks_like_utf8(std::string_view bytes) {
  int followers_due = 0;
  for (const char byte : bytes) {
    const int leading_ones = std::countl_one(static_cast<std::uint8_t>(byte));
    if ((leading_ones == 1) != (followers_due > 0) || leading_ones > 4) return false;
    if (leading_ones == 1) --followers_due;
    if (leading_ones > 1) followers_due = leading_ones - 1;
  }
  // A file that was cut off inside its last character is still UTF-8, but a lone accented letter at
  // the end of a line is not.
  return followers_due == 0 || bytes.contains('\n');
}

char32_t unit_at(std::string_view bytes, std::size_t index, Encoding encoding) {
  if (index + encoding.unit_bytes > bytes.size()) return replacement_character;
  char32_t unit = 0;
  for (std::size_t byte = 0; byte < encoding.unit_bytes; ++byte) {
    const bool is_big = encoding.order == std::endian::big;
    unit = (unit << 8U) | byte_at(bytes, index + (is_big ? byte : encoding.unit_bytes - 1 - byte));
  }
  return unit;
}

bool is_first_of_pair(char32_t unit) {
  return unit >= 0xD800 && unit < 0xDC00;
}

std::string from_wide(std::string_view bytes, Encoding encoding) {
  const std::size_t width = encoding.unit_bytes;
  std::string text;
  for (std::size_t index = 0; index + width <= bytes.size(); index += width) {
    char32_t point = unit_at(bytes, index, encoding);
    const char32_t next = unit_at(bytes, index + width, encoding);
    if (is_first_of_pair(point) && next >= 0xDC00 && next < 0xE000) {
      index += width;
      point = 0x10000U + ((point & 0x3FFU) << 10U) + (next & 0x3FFU);
    } else if ((point >= 0xD800 && point < 0xE000) || point > 0x10FFFF) {
      point = replacement_character;
    }
    append_utf8(text, point);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  // Bytes 0x80 to 0x9F. All others are their own code points.
  constexpr std::u16string_view specials =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const unsigned byte = byte_at(bytes, index);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? specials[byte - 0x80] : byte);
  }
  return text;
}

}  // namespace

Encoding take_encoding(std::string_view& bytes) {
  constexpr char32_t byte_order_mark = 0xFEFF;
  for (const std::size_t width : {4, 2}) {
    for (const std::endian order : {std::endian::little, std::endian::big}) {
      if (unit_at(bytes, 0, {width, order}) != byte_order_mark) continue;
      bytes.remove_prefix(width);
      return {width, order};
    }
  }
  // Every format that we read begins with an ASCII character, so zero bytes betray a wide encoding.
  for (const std::size_t width : {4, 2}) {
    for (const std::endian order : {std::endian::little, std::endian::big}) {
      const char32_t first = unit_at(bytes, 0, {width, order});
      if (first > 0 && first < 0x100) return {width, order};
    }
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return {};
}

std::size_t whole_characters(std::string_view bytes, Encoding encoding) {
  const std::size_t width = encoding.unit_bytes;
  const std::size_t whole = bytes.size() - bytes.size() % width;
  return whole > 0 && is_first_of_pair(unit_at(bytes, whole - width, encoding)) ? whole - width
                                                                                : whole;
}

std::string decode_as(std::string_view bytes, Encoding encoding) {
  if (encoding.unit_bytes > 1) return from_wide(bytes, encoding);
  return looks_like_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

std::string decode_text(std::string_view bytes) {
  const Encoding encoding = take_encoding(bytes);
  return decode_as(bytes, encoding);
}

std::string_view without_padding(std::string_view text) {
  constexpr std::string_view padding_or_space{"\x1A\0 \t\r\n", 6};
  const std::size_t tail = text.find_last_not_of(padding_or_space) + 1;
  return text.substr(0, text.find_first_of(padding_or_space.substr(0, 2), tail));
}

LineExtent first_line_of(std::string_view text) {
  // Text that was converted for Windows twice has two carriage returns before each line feed.
  constexpr std::array<std::string_view, 8> endings{"\v", "\n",     "\r\n",   "\r\r\n",
                                                    "\r", "\u0085", "\u2028", "\u2029"};
  for (std::size_t length = 0; length < text.size(); ++length) {
    if (text[length] >= ' ' && text[length] <= '~') continue;
    for (const std::string_view ending : endings) {
      if (text.substr(length).starts_with(ending)) return {length, ending.size()};
    }
  }
  return {text.size(), 0};
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto [length, ending] = first_line_of(text);
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length + ending);
  }
  return lines;
}

}  // namespace ply
