#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ply {

/// The bytes of a text file as UTF-8 without a byte order mark. Editors save in several ways, so
/// this reads UTF-8, UTF-16 of either order, and Windows-1252 where the bytes are none of those.
std::string decode_text(std::string_view bytes);

/// Decoded text without the zero bytes or Ctrl-Z with which old editors and transfers pad a file.
std::string_view without_padding(std::string_view text);

/// The lines of decoded text, however they end.
std::vector<std::string_view> lines_in(std::string_view text);

}  // namespace ply
