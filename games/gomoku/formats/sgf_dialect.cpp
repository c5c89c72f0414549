#include "games/gomoku/formats/sgf_dialect.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "games/gomoku/formats/replayed_match.hpp"
#include "games/gomoku/move_lists.hpp"

namespace ply::gomoku {

std::optional<Stone> colour_of(std::string_view letter) {
  if (letter == "B" || letter == "b") return black;
  if (letter == "W" || letter == "w") return white;
  return std::nullopt;
}

std::string letters_of(std::string_view value) {
  std::string letters = lower_case(value);
  std::erase_if(letters, [](char symbol) { return symbol == '\\' || whitespace.contains(symbol); });
  return letters;
}

bool is_set_up(std::string_view name) {
  return name == "AB" || name == "AW" || name == "AE";
}

std::string colour_letter(Stone colour) {
  return colour == black ? "B" : "W";
}

bool is_point(std::string_view letters, int size) {
  const auto is_line = [&](char letter) { return letter >= 'a' && letter < 'a' + size; };
  return letters.size() == 2 && std::ranges::all_of(letters, is_line);
}

std::string point_value(Point point, int size) {
  return {static_cast<char>('a' + file_of(point)), static_cast<char>('a' + row_of(point, size))};
}

bool is_board_property(std::string_view name) {
  return colour_of(name) || is_set_up(name) || name == "PL";
}

SgfDialect sgf_dialect(int size, Stone first_colour) {
  const auto colour_at = [first_colour](int ply) {
    return ply % 2 == 1 ? first_colour : opposite(first_colour);
  };
  const auto square_of = [size](std::string_view point) {
    return is_point(point, size) ? name_from_top(point[0] - 'a', point[1] - 'a', size) : "";
  };
  const auto point_of = [size](std::string_view square) {
    const int row = square.empty() ? 0 : parse_int(square.substr(1)).value_or(0);
    if (row < 1 || row > size) return std::string();
    std::string point{square.front(), static_cast<char>('a' + size - row)};
    return is_point(point, size) ? point : "";
  };
  const auto move_of = [=](const SgfProperty& property, int ply) -> std::optional<std::string> {
    const auto colour = colour_of(property.name);
    if (!colour) return std::nullopt;
    const std::string letters = letters_of(property.value);
    const std::string square = square_of(letters);
    const bool is_pass = square.empty() && (letters.empty() || letters == "tt");
    if (colour == colour_at(ply) && (is_pass || !square.empty())) return is_pass ? "pass" : square;
    return property.name + '[' + (square.empty() ? plain_text(property.value) : square) + ']';
  };
  // A pass has an empty value.
  const auto property_of = [=](const GameNode& node) {
    return SgfProperty{colour_letter(colour_at(node.ply)), point_of(node.move)};
  };
  return {move_of, property_of, is_board_property, square_of, point_of};
}

}  // namespace ply::gomoku
