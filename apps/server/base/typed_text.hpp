#pragma once

#include <string>
#include <string_view>

// Cleans up the names, chat and codes that people type or paste.

namespace ply::server {

/// Replaces each character that would break the line or change its direction with a space, and
/// trims the result. Returns an empty string if no character is visible.
std::string as_one_line(std::string_view text);

/// Keeps only letters and digits, and turns wide forms and other scripts' digits into ASCII. Any
/// other letter becomes "?".
std::string ascii_letters_and_digits(std::string_view text);

/// Replaces any bytes that are not UTF-8 with U+FFFD.
std::string as_valid_utf8(std::string_view text);

}  // namespace ply::server
