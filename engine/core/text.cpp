#include "engine/core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace ply {
namespace {

template <class Number>
std::optional<Number> parse_whole(std::string_view text, int base) {
  Number number{};
  const char* const end = text.data() + text.size();
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the end is passed too.
  const auto [stop, error] = std::from_chars(text.data(), end, number, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::optional<int> parse_int(std::string_view text) {
  return parse_whole<int>(text, 10);
}

std::optional<std::int64_t> parse_long(std::string_view text) {
  return parse_whole<std::int64_t>(text, 10);
}

std::optional<std::vector<int>> parse_ints(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const std::string_view word : split(text, separators)) {
    const auto number = parse_int(word);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  return numbers;
}

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(whitespace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(whitespace) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::array<bool, 256> is_separator{};
  for (const char sign : separators) is_separator[static_cast<unsigned char>(sign)] = true;
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !is_separator[static_cast<unsigned char>(text[end])]) ++end;
    if (end > start) pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

std::string comma_list(std::span<const std::string_view> words) {
  std::string list;
  for (const std::string_view word : words) {
    if (!list.empty()) list += ", ";
    list += word;
  }
  return list;
}

int letter_count(std::string_view text) {
  return static_cast<int>(text.size() - std::ranges::count_if(text, continues_character));
}

std::string shortened(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && continues_character(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

std::string plain_text(std::string_view text) {
  constexpr std::string_view replacement = "\uFFFD";
  std::string plain;
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text.front());
    const std::string_view pair = text.substr(0, 2);
    std::size_t size = 1;
    // Each character that is replaced starts with one of these bytes.
    if (first >= ' ' && first != 0x7F && first != 0xC2 && first != 0xE2) {
      plain += text.front();
      text.remove_prefix(1);
      continue;
    }
    if (text.starts_with("\u2028") || text.starts_with("\u2029")) {
      size = 3;
      plain += ' ';
    } else if (pair >= "\xC2\x80" && pair <= "\xC2\x9F") {
      size = 2;
      plain += pair == "\u0085" ? " " : replacement;
    } else if (first < ' ' || first == 0x7F) {
      plain += first >= '\t' && first <= '\r' ? " " : replacement;
    } else {
      plain += text.front();
    }
    text.remove_prefix(size);
  }
  return plain;
}

std::string decoded_address(std::string_view address) {
  std::string text;
  for (; !address.empty(); address.remove_prefix(1)) {
    std::array<std::uint8_t, 1> code{};
    const bool is_escape =
        address.front() == '%' && parse_hex(address.substr(1, 2), code) && code[0] < 0x80;
    const char symbol = is_escape ? static_cast<char>(code[0]) : address.front();
    if (is_escape) address.remove_prefix(2);
    text += symbol == '_' || symbol == '+' ? ' ' : symbol;
  }
  return text;
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) {
    text += digits[byte / 16];
    text += digits[byte % 16];
  }
  return text;
}

bool parse_hex(std::string_view text, std::span<std::uint8_t> bytes) {
  if (text.size() != 2 * bytes.size()) return false;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    const auto byte = parse_whole<std::uint8_t>(text.substr(2 * index, 2), 16);
    if (!byte) return false;
    bytes[index] = *byte;
  }
  return true;
}

}  // namespace ply
