#include "engine/core/encoding.hpp"

#include <algorithm>
#include <bit>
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
  // A file that was cut off inside its last character is still UTF-8.
  return true;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit_at = [&](std::size_t index) -> char32_t {
    if (index + 1 >= bytes.size()) return replacement_character;
    return (byte_at(bytes, index + high) << 8U) | byte_at(bytes, index + 1 - high);
  };
  std::string text;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    char32_t point = unit_at(index);
    if ((point & 0xFC00U) == 0xD800U && (unit_at(index + 2) & 0xFC00U) == 0xDC00U) {
      index += 2;
      point = 0x10000U + ((point & 0x3FFU) << 10U) + (unit_at(index) & 0x3FFU);
    } else if ((point & 0xF800U) == 0xD800U) {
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

std::string decode_text(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), std::endian::little);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), std::endian::big);
  // Every format that we read begins with an ASCII character, so a zero byte betrays UTF-16.
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return from_utf16(bytes, bytes[0] == '\0' ? std::endian::big : std::endian::little);
  }
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return looks_like_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

std::string_view without_padding(std::string_view text) {
  constexpr std::string_view padding_or_space{"\x1A\0 \t\r\n", 6};
  const std::size_t tail = text.find_last_not_of(padding_or_space) + 1;
  return text.substr(0, text.find_first_of(padding_or_space.substr(0, 2), tail));
}

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    // Text that was converted for Windows twice has two carriage returns before each line feed.
    const std::size_t feed = text.substr(0, 3).find_first_not_of('\r');
    const bool has_feed = feed != std::string_view::npos && text[feed] == '\n';
    text.remove_prefix(std::min(has_feed ? feed + 1 : 1, text.size()));
  }
  return lines;
}

}  // namespace ply
