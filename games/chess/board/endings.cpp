#include "games/chess/board/endings.hpp"

#include <unordered_set>
#include <vector>

#include "games/chess/board/generator.hpp"

namespace ply::chess {
namespace {

/// Enough for forced lines, and for two kings behind a locked wall of pawns.
constexpr std::size_t most_positions = 10'000;

}  // namespace

bool lacks_mating_material(const Position& position, Colour colour) {
  const Bitboard own = position.men(colour) & ~position.men(king);
  if (own == 0) return true;
  if ((own & (position.men(pawn) | position.straight_sliders())) != 0) return false;
  if (position.men(colour, knight) != 0) {
    // A lone knight needs a man to hem the king in, and a queen there could always take it.
    const Bitboard helpers =
        position.men(opposite(colour)) & ~position.men(king) & ~position.men(queen);
    return !has_several(own) && helpers == 0;
  }
  // Bishops of one colour need a man on the other that cannot step between: no rook or queen.
  const Bitboard bishops = position.men(bishop);
  const bool are_alike = (bishops & dark_squares) == 0 || (bishops & ~dark_squares) == 0;
  return are_alike && (position.men(pawn) | position.men(knight)) == 0;
}

bool might_mate(const Position& position, Colour colour) {
  std::unordered_set<std::uint64_t> seen{position.key()};
  std::vector<Position> unvisited{position};
  while (!unvisited.empty() && seen.size() < most_positions) {
    const Position here = unvisited.back();
    unvisited.pop_back();
    if (lacks_mating_material(here, colour)) continue;
    const MoveList moves = legal_moves(here);
    if (moves.empty() && here.is_check() && here.waiting() == colour) return true;
    for (const BoardMove move : moves) {
      const Position next = here.after(move);
      if (seen.insert(next.key()).second) unvisited.push_back(next);
    }
  }
  return !unvisited.empty();
}

}  // namespace ply::chess
