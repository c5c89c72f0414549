#pragma once

#include <string>
#include <string_view>

namespace ply {

/// The bytes of a text file as UTF-8 without a byte order mark. Editors save in several ways, so
/// this reads UTF-8, UTF-16 of either order, and Windows-1252 where the bytes are none of those.
std::string decode_text(std::string_view bytes);

}  // namespace ply
