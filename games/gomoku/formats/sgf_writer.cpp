#include "engine/formats/sgf_writer.hpp"

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/sgf_game_info.hpp"
#include "engine/formats/sgf_result.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/replayed_match.hpp"
#include "games/gomoku/formats/rule_names.hpp"
#include "games/gomoku/formats/sgf_dialect.hpp"

namespace ply::gomoku {
namespace {

constexpr int sgf_game_type = 4;

/// A game that came from a file keeps the name that its rule had there.
std::string rule_name_of(const AnyMatch& match, const ReplayedMatch& game) {
  std::string rule = game.rule_for_file();
  for (const auto& [name, value] : match.header().tags) {
    if (name == rule_name_tag && rule == "renju" && names_tournament_rule(value))
      return plain_text(value);
  }
  return rule;
}

}  // namespace

Expected<std::string> write_sgf(const AnyMatch& match) {
  const ReplayedMatch game(match);
  const int size = game.rules.size();
  SgfWriter writer(sgf_game_type);
  writer.add_property("SZ", std::to_string(size));
  writer.add_property("RU", rule_name_of(match, game));
  write_sgf_game_info(match.header(), game.end.black_seat, writer);
  for (const Stone colour : {black, white}) {
    const std::string letter = colour_letter(colour);
    if (!game.names[colour].empty()) writer.add_property('P' + letter, game.names[colour]);
    std::vector<std::string> setup_stones;
    for (const Point point : game.start.grid.points_with(colour))
      setup_stones.push_back(point_value(point, size));
    writer.add_list('A' + letter, setup_stones);
  }
  const Stone colour = game.start.next_colour;
  if (!match.header().position.empty() || match.odds().step > 0)
    writer.add_property("PL", colour_letter(colour));
  if (game.result) writer.add_property("RE", sgf_result_text(*game.result, game.end.black_seat));

  write_sgf_tree(tree_for_file(match, is_stone_or_pass), sgf_dialect(size, colour), writer);
  return writer.text();
}

}  // namespace ply::gomoku
