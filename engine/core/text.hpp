#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ply {

inline constexpr std::string_view whitespace = " \t\r\n";

constexpr bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

constexpr bool is_ascii_letter(char sign) {
  return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z');
}

/// True for a byte of UTF-8 that is not the first of its character.
constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool is_ascii(std::string_view text);

/// The whole of `text` as a decimal number.
std::optional<int> parse_int(std::string_view text);
std::optional<std::int64_t> parse_long(std::string_view text);

/// The numbers between any of the `separators`. Empty if any piece is not a number.
std::optional<std::vector<int>> parse_ints(std::string_view text, std::string_view separators);

std::string_view trimmed(std::string_view text);

/// Folds ASCII letters only.
std::string lower_case(std::string_view text);

/// The non-empty pieces between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Joins words for a message: "a, b, c".
std::string comma_list(std::span<const std::string_view> words);

/// The number of characters in UTF-8 `text`.
int letter_count(std::string_view text);

/// At most `bytes` of UTF-8 `text`, cut between characters and ending in an ellipsis if cut.
std::string shortened(std::string_view text, std::size_t bytes);

/// UTF-8 `text` as one line without control characters. A tab or a line break of any kind becomes
/// a space, and any other control character becomes U+FFFD.
std::string plain_text(std::string_view text);

/// Part of a web address as plain text. An address writes a space as "_" or "+", and any byte as
/// "%" and its code. Only ASCII is decoded.
std::string decoded_address(std::string_view address);

std::string to_hex(std::span<const std::uint8_t> bytes);

/// Fills all of `bytes`, or returns false.
bool parse_hex(std::string_view text, std::span<std::uint8_t> bytes);

}  // namespace ply
