#include "engine/formats/sgf_writer.hpp"

#include <array>

#include "engine/formats/sgf_game_info.hpp"
#include "engine/formats/sgf_result.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/game_sheet.hpp"

namespace ply::gomoku {
namespace {

constexpr int sgf_game_type = 4;
constexpr std::array<std::string_view, 2> colour_letters{"B", "W"};

/// A pass has an empty value.
std::string point_value(Point point, int size) {
  if (point == no_point) return "";
  return {static_cast<char>('a' + file_of(point)), static_cast<char>('a' + row_of(point, size))};
}

}  // namespace

Expected<std::string> write_sgf(const AnyMatch& match) {
  const GameSheet sheet(match);
  const int size = sheet.rules.size();
  SgfWriter writer(sgf_game_type);
  writer.add_property("SZ", std::to_string(size));
  writer.add_property("RU", sheet.rule_for_file());
  write_sgf_game_info(match.header(), writer);
  for (const Stone colour : {black, white}) {
    const std::string letter(colour_letters[colour]);
    if (!sheet.names[colour].empty()) writer.add_property('P' + letter, sheet.names[colour]);
    std::vector<std::string> setup_stones;
    for (const Point point : sheet.start.grid.points_with(colour))
      setup_stones.push_back(point_value(point, size));
    writer.add_list('A' + letter, setup_stones);
  }
  Stone colour = sheet.start.next_colour;
  if (!match.header().position.empty()) writer.add_property("PL", colour_letters[colour]);
  if (sheet.result) writer.add_property("RE", sgf_result_text(*sheet.result, sheet.end.black_seat));

  for (const Point point : sheet.end.played) {
    writer.add_node();
    writer.add_property(colour_letters[colour], point_value(point, size));
    colour = opposite(colour);
  }
  return writer.text();
}

}  // namespace ply::gomoku
