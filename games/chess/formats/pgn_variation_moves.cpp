#include "games/chess/formats/pgn_variation_moves.hpp"

#include <algorithm>

#include "games/chess/notation.hpp"

namespace ply::chess {
namespace {

/// A position on the way to a node, and the move that led to it.
struct Reached {
  Position position;
  BoardMove move{};
};

/// The last position, with the earlier ones that it could repeat.
State state_at_end(std::span<const Reached> way) {
  const auto reversible = static_cast<std::size_t>(way.back().position.halfmove_clock());
  way = way.last(std::min(reversible + 1, way.size()));
  State state{way.front().position};
  for (const Reached& next : way.subspan(1)) state.play(next.move);
  return state;
}

}  // namespace

bool play_variations(GameTree& tree, const GameStart& start, MainLine& line) {
  std::vector<Reached> way{{start.position}};
  way.reserve(line.plies.size() + 1);
  bool is_legal = true;
  for (GameTree::Index index = 1; index < tree.nodes.size();) {
    GameNode& node = tree.nodes[index];
    way.resize(node.ply);
    const Position& position = way.back().position;
    const bool is_played = index <= line.plies.size();
    const auto move = is_played ? Expected<BoardMove>(line.plies[index - 1].move)
                                : parse_board_move(position, node.move);
    if (!move) {
      is_legal = false;
      index = tree.end_of(index);
      continue;
    }
    if (!is_played) {
      if (line.draws != Draws::lenient && may_be_drawn(position))
        line.draws = relaxed_draws(line.draws, state_at_end(way));
      node.move = coordinate_text(*move, start.variant);
    }
    node.seat = seat_of(position.to_move());
    way.push_back({position.after(*move), *move});
    ++index;
  }
  return is_legal;
}

}  // namespace ply::chess
