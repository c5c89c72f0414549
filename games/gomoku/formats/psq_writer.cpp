#include "engine/formats/file_tree.hpp"
#include "engine/formats/sgf_result.hpp"
#include "games/gomoku/formats/formats.hpp"
#include "games/gomoku/formats/psq_lines.hpp"
#include "games/gomoku/formats/replayed_match.hpp"

namespace ply::gomoku {
namespace {

/// Piskvork always reads two lines after the moves, and starts the program of that name for each
/// one that is not marked as a person's.
std::string name_line(const std::string& name, Stone colour) {
  const std::string prefix(psq_person_prefix);
  if (name.empty()) return prefix + (colour == black ? "1\n" : "2\n");
  return prefix + (name == "1" || name == "2" ? " " : "") + name + '\n';
}

/// A bare winner reads back as a resignation, and a bare 0 as a game that goes on.
std::string last_line(const ReplayedMatch& game) {
  std::string line =
      std::to_string(game.winner ? *game.winner + 1 : 0) + ',' + game.rule_for_file();
  const bool is_plain = !game.result || game.rules.turn(game.end).is_over() ||
                        game.result->reason == cause_code(Cause::resigned);
  if (!is_plain) line += ',' + sgf_result_text(*game.result, game.end.black_seat);
  return line + '\n';
}

}  // namespace

Expected<std::string> write_psq(const AnyMatch& match) {
  const ReplayedMatch game(match);
  if (game.start.grid.stone_count() > 0 || game.start.next_colour == white) {
    return fail("psq_position");
  }
  const int size = game.rules.size();
  std::string text =
      "Piskvorky " + std::to_string(size) + 'x' + std::to_string(size) + ", 0:0, 0\n";
  const GameTree tree = tree_for_file(match, is_stone_or_pass);
  for (std::size_t index = 0; index < game.end.played.size(); ++index) {
    const Point point = game.end.played[index];
    if (point == no_point) return fail("psq_pass");
    text += std::to_string(file_of(point) + 1) + ',' + std::to_string(row_of(point, size) + 1) +
            ',' + std::to_string(tree.nodes[index + 1].spent_ms.value_or(0)) + '\n';
  }
  return text + name_line(game.names[black], black) + name_line(game.names[white], white) + "-1\n" +
         last_line(game);
}

}  // namespace ply::gomoku
