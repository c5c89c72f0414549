#include "engine/formats/sgf_tree.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace ply {

/// A first child follows its parent in the text, so the main line is the start of the list.
std::span<const SgfProperty> SgfTree::main_line() const {
  const auto last = std::ranges::find(nodes, SgfNode::none, &SgfNode::first_child);
  if (last == nodes.end()) return {};
  return std::span(properties).first(last->first_property + last->property_count);
}

const SgfProperty* find_sgf_property(std::span<const SgfProperty> properties,
                                     std::string_view name) {
  const auto found = std::ranges::find(properties, name, &SgfProperty::name);
  return found == properties.end() ? nullptr : &*found;
}

std::string sgf_text(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool is_escaped = value[at] == '\\' && at + 1 < value.size();
    if (is_escaped) ++at;
    if (!is_escaped || value[at] != '\n') text += value[at];
  }
  return text;
}

std::string sgf_simple_text(std::span<const SgfProperty> properties, std::string_view name) {
  const SgfProperty* property = find_sgf_property(properties, name);
  if (property == nullptr) return "";
  return std::string(trimmed(plain_text(sgf_text(property->value))));
}

}  // namespace ply
