#pragma once

#include <string>
#include <string_view>

namespace ply::chess {

/// UTF-8 text with what a web page or a word processor makes of moves put back: dashes, spaces,
/// quotes, ellipses, halves, multiplication signs, wide letters and piece symbols. Signs of
/// evaluation such as ± become spaces.
std::string with_plain_signs(std::string_view text);

}  // namespace ply::chess
