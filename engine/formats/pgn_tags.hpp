#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ply {

inline constexpr std::size_t max_pgn_tag_bytes = 16'000;

/// One parsed tag pair.
struct PgnTagText {
  std::string name{};
  std::optional<std::string> value{};  ///< It is empty if the tag is damaged.
  std::size_t length = 0;              ///< The bytes that the tag takes in the text.
  bool is_repaired = false;            ///< A quote was missing, or the value ran over lines.
};

/// True if `text` starts with a bracket, a name and a quote.
bool opens_pgn_tag(std::string_view text);

/// The name of the tag at the start of `text`, if that tag's value has no quotes.
std::optional<std::string_view> unquoted_pgn_tag_name(std::string_view text);

/// `text` starts with the tag's bracket.
PgnTagText parse_pgn_tag(std::string_view text);

}  // namespace ply
