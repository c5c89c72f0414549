#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The syntax of the Smart Game Format, which several games share. Nothing here knows what a move
// means.

namespace ply {

/// A property with several values, such as AB[aa][bb], is listed once for each of them.
struct SgfProperty {
  std::string name{};   ///< The name in capitals.
  std::string value{};  ///< The value with its escapes, which `sgf_text` removes.
  int line = 0;
};

struct SgfNode {
  using Index = std::uint32_t;
  static constexpr Index none = std::numeric_limits<Index>::max();

  Index first_property = 0;
  Index property_count = 0;
  Index first_child = none;   ///< The next node of the same line.
  Index next_sibling = none;  ///< The first node of a variation that replaces this node.
};

/// One game with all its variations. Nodes refer to each other by index, so that no code needs
/// recursion to copy or destroy a deep game.
struct SgfTree {
  std::vector<SgfNode> nodes{};  ///< The nodes in the order of the text, so the root is first.
  std::vector<SgfProperty> properties{};

  std::span<const SgfProperty> properties_of(const SgfNode& node) const {
    return std::span(properties).subspan(node.first_property, node.property_count);
  }

  /// The properties of the line that takes the first child each time, in their order.
  std::span<const SgfProperty> main_line() const;
};

/// The first of `properties` with that name, or null.
const SgfProperty* find_sgf_property(std::span<const SgfProperty> properties,
                                     std::string_view name);

/// A value without its escapes. A line break that follows a backslash is no part of the text.
std::string sgf_text(std::string_view value);

/// The text of the first of `properties` with that name, on one line and trimmed. Empty if none.
std::string sgf_simple_text(std::span<const SgfProperty> properties, std::string_view name);

}  // namespace ply
