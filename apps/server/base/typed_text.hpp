#pragma once

#include <string>
#include <string_view>

// Names, chat and codes, as people type and paste them.

namespace ply::server {

/// UTF-8 `text` with a space for each character that would break the line or turn its direction,
/// and with no space at either end. It is empty if nothing in it can be seen.
std::string as_one_line(std::string_view text);

/// Only the letters and digits of `text`, with wide forms and other scripts' digits as ASCII. Any
/// other letter becomes "?".
std::string ascii_letters_and_digits(std::string_view text);

/// `text` with U+FFFD for any bytes that are not UTF-8.
std::string as_valid_utf8(std::string_view text);

}  // namespace ply::server
