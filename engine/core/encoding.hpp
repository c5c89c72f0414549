#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ply {

/// The bytes of a text file as UTF-8 without a byte order mark. Editors save in several ways, so
/// this reads UTF-8, UTF-16 or UTF-32 of either order, and Windows-1252 where the bytes are none of
/// those.
std::string decode_text(std::string_view bytes);

struct Encoding {
  std::size_t unit_bytes = 1;  ///< 1 stands for UTF-8 where that fits, and else Windows-1252.
  std::endian order = std::endian::little;
};

/// Tells the encoding from the start of a file, and takes any byte order mark off it.
Encoding take_encoding(std::string_view& bytes);

/// How many of `bytes` can be decoded without what follows them.
std::size_t whole_characters(std::string_view bytes, Encoding encoding);

std::string decode_as(std::string_view bytes, Encoding encoding);

/// Decoded text without the zero bytes or Ctrl-Z with which old editors and transfers pad a file.
std::string_view without_padding(std::string_view text);

struct LineExtent {
  std::size_t length = 0;
  std::size_t ending = 0;  ///< The bytes of whatever ends it: none for the last of a text.
};
LineExtent first_line_of(std::string_view text);

/// The lines of decoded text, however they end.
std::vector<std::string_view> lines_in(std::string_view text);

}  // namespace ply
