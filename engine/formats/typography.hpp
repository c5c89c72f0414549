#pragma once

#include <string>
#include <string_view>

namespace ply {

/// The first character of UTF-8 `text`.
std::string_view first_character(std::string_view text);

/// Replaces the typographic characters of web pages and word processors with ASCII: dashes, spaces,
/// quotes, ellipses, halves, multiplication signs and full-width letters. Evaluation symbols become
/// spaces.
std::string without_typography(std::string_view text);

/// True for the symbols with which books evaluate a position, such as ±.
bool is_evaluation_symbol(std::string_view character);

}  // namespace ply
