#include <array>

#include "engine/formats/sgf_game_info.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/game_sheet.hpp"
#include "games/gomoku/formats/result_text.hpp"

namespace ply::gomoku {
namespace {

constexpr std::array<std::string_view, 2> colour_letters{"B", "W"};

std::string point_value(Point point, int size) {
  if (point == no_point) return "[]";
  return {'[', static_cast<char>('a' + file_of(point)),
          static_cast<char>('a' + row_of(point, size)), ']'};
}

}  // namespace

Expected<std::string> write_sgf(const AnyMatch& match) {
  constexpr int moves_a_line = 10;
  const GameSheet sheet(match);
  const int size = sheet.rules.size();
  std::string text = "(;FF[4]GM[4]CA[UTF-8]SZ[" + std::to_string(size) + ']' +
                     sgf_property_text("RU", sheet.rule_for_file()) +
                     sgf_game_info_text(match.header());
  for (const Stone colour : {black, white}) {
    const std::string letter(colour_letters[colour]);
    if (!sheet.names[colour].empty()) text += sgf_property_text('P' + letter, sheet.names[colour]);
    const std::vector<Point> given = sheet.start.grid.points_with(colour);
    if (!given.empty()) text += 'A' + letter;
    for (const Point point : given) text += point_value(point, size);
  }
  Stone colour = sheet.start.next_colour;
  if (!match.header().position.empty()) text += sgf_property_text("PL", colour_letters[colour]);
  if (sheet.result) text += sgf_property_text("RE", result_text(sheet));

  for (int number = 0; const Point point : sheet.end.played) {
    text += number++ % moves_a_line == 0 ? "\n;" : ";";
    text += std::string(colour_letters[colour]) + point_value(point, size);
    colour = opposite(colour);
  }
  return text + ")\n";
}

}  // namespace ply::gomoku
