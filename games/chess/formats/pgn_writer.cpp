#include "engine/formats/pgn_writer.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/formats/file_tree.hpp"
#include "engine/formats/results.hpp"
#include "games/chess/board/endings.hpp"
#include "games/chess/formats/pgn.hpp"
#include "games/chess/formats/pgn_ending.hpp"
#include "games/chess/formats/pgn_setup.hpp"
#include "games/chess/formats/replayed_match.hpp"
#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

std::string_view result_text(const AnyMatch& match) {
  return result_for_ranks(match.result().value_or(Result{}).ranks);
}

/// It is empty if the match lacks the tag.
std::string tag_of(const AnyMatch& match, std::string_view name) {
  const Settings& tags = match.header().tags;
  const auto found = std::ranges::find(tags, name, &Setting::key);
  return found == tags.end() ? "" : plain_text(found->value);
}

/// True if a result with no Termination tag would be read as a resignation or an agreed draw.
bool could_be_players_choice(const AnyMatch& match, const ReplayedMatch& game) {
  const std::string_view result = result_text(match);
  if (result != "1/2-1/2") return might_mate(game.end.position, result == "1-0" ? white : black);
  return game.rules.check_ending(game.end, Ending::agreement()).has_value();
}

/// The Termination tag's value. It is empty if the result and the moves already show the ending.
std::string_view termination_text(const AnyMatch& match, const ReplayedMatch& game) {
  const std::string_view reason = match.result() ? match.result()->reason : "";
  if (reason.starts_with("timed_out")) return "time forfeit";
  if (reason.starts_with("left")) return "forfeit";
  if (reason == "adjudicated" && could_be_players_choice(match, game)) return "adjudication";
  return reason == "aborted" ? "aborted" : "";
}

GameTree in_algebraic_notation(const AnyMatch& match, const ReplayedMatch& game) {
  // A bare claim moves no piece.
  GameTree tree = tree_for_file(match, [](std::string_view move) { return move != "claim"; });
  // The position before each ply of the line that is being written.
  std::vector<Position> way{game.start};
  way.reserve(game.plies.size() + 1);
  for (GameTree::Index index = 1; index < tree.nodes.size(); ++index) {
    GameNode& node = tree.nodes[index];
    way.resize(node.ply);
    const BoardMove move =
        index <= game.plies.size()
            ? game.plies[index - 1].move
            : game.rules.parse_move({way.back()}, *node.seat, node.move).value().on_board;
    way.push_back(way.back());
    way.back().play(move);
    node.move = san_of(way[node.ply - 1], move, way.back());
  }
  return tree;
}

}  // namespace

Expected<std::string> write_pgn(const AnyMatch& match) {
  const ReplayedMatch game(match);
  PgnWriter writer(match.header(), result_text(match));
  const bool is_chess960 = game.rules.variant() == Variant::chess960;
  if (const std::string variant = tag_of(match, "Variant");
      is_chess960 || names_standard_chess(variant))
    writer.set_tag("Variant", is_chess960 ? "Chess960" : variant);
  if (is_chess960 || fen_of(game.start) != fen_of(start_position())) {
    writer.set_tag("FEN", fen_of(game.start, game.rules.variant()));
    writer.set_tag("SetUp", "1");
  }
  if (match.odds().step > 0) writer.set_tag("Odds", match.options().choice(odds_key));
  // An imported game keeps its Termination tag, except that a loss on time must read back as one.
  if (const std::string_view termination = termination_text(match, game);
      termination == "time forfeit" && !says_on_time(lower_case(tag_of(match, "Termination")))) {
    writer.set_tag("Termination", std::string(termination));
  } else if (!termination.empty()) {
    writer.set_default_tag("Termination", termination);
  }

  writer.add_moves(in_algebraic_notation(match, game), game.start.move_number(),
                   game.start.to_move() == white);
  return std::move(writer).text();
}

}  // namespace ply::chess
