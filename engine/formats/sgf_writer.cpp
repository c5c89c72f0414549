#include "engine/formats/sgf_writer.hpp"

namespace ply {

SgfWriter::SgfWriter(int game_type)
    : text_("(;FF[4]GM[" + std::to_string(game_type) + "]CA[UTF-8]") {}

void SgfWriter::add_property(std::string_view name, std::string_view value) {
  text_.append(name).push_back('[');
  for (const char character : value) {
    // Escaping the opening bracket keeps a quoted game from looking like the start of the next.
    if (character == '[' || character == ']' || character == '\\') text_ += '\\';
    text_ += character;
  }
  text_ += ']';
}

void SgfWriter::add_list(std::string_view name, std::span<const std::string> values) {
  for (const std::string& value : values) add_property(&value == values.data() ? name : "", value);
}

void SgfWriter::open_branch() {
  text_ += "\n(";
  nodes_ = 1;
}

void SgfWriter::add_node() {
  constexpr int nodes_per_line = 10;
  text_ += nodes_++ % nodes_per_line == 0 ? "\n;" : ";";
}

}  // namespace ply
