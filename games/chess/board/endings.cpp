#include "games/chess/board/endings.hpp"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "games/chess/board/generator.hpp"

namespace ply::chess {
namespace {

/// This limit is enough for forced lines, and for two kings behind a locked wall of pawns.
constexpr std::size_t max_positions = 10'000;

/// The number of squares that one piece can reach while all others stand still, including its own.
int squares_open_to(const Position& position, Square home) {
  const Piece piece = position.at(home);
  const Colour colour = position.colour_at(home);
  const Bitboard others = position.occupied() ^ square_bit(home);
  Bitboard reached = square_bit(home);
  for (Bitboard unvisited = reached; unvisited != 0;) {
    const Square from = lowest(unvisited);
    unvisited ^= square_bit(from);
    // A pawn stops short of promotion, which would change the material.
    const Bitboard steps = piece == pawn
                               ? advanced(colour, square_bit(from)) & ~rank_mask(colour, 7)
                               : attacks_of(piece, from, others);
    Bitboard fresh = steps & ~others & ~reached;
    for (const Square to : Squares(piece == king ? fresh : 0)) {
      if ((position.attackers(to, others) & position.pieces(opposite(colour))) != 0)
        fresh ^= square_bit(to);
    }
    reached |= fresh;
    unvisited |= fresh;
  }
  return count(reached);
}

/// True if each side has a reversible move, so that neither is forced to change the position.
bool can_both_wait(const Position& position) {
  const auto is_waiting_move = [](const Position& before, BoardMove move) {
    return before.at(move.from()) != pawn && before.victim(move) == no_piece &&
           !move.is_castling() && !before.after(move).is_check();
  };
  if (position.is_check()) return false;
  for (const BoardMove move : legal_moves(position)) {
    if (!is_waiting_move(position, move)) continue;
    const Position next = position.after(move);
    const MoveList replies = legal_moves(next);
    if (std::ranges::any_of(replies, [&](BoardMove reply) { return is_waiting_move(next, reply); }))
      return true;
  }
  return false;
}

/// True if play can reach far more than `max_positions` without a capture. Nearly every resignation
/// is in such a position, and this test takes a thousandth of the time of the search.
bool is_wide_open(const Position& position) {
  // The product also counts placements that are illegal or have two pieces on one square.
  constexpr std::size_t margin = 30;
  std::size_t placements = 1;
  // The kings come last, because their squares take the longest to count.
  const Bitboard kings = position.pieces(king);
  for (const Bitboard group :
       {position.pieces(pawn), position.occupied() & ~position.pieces(pawn) & ~kings, kings}) {
    for (const Square square : Squares(group)) {
      placements *= squares_open_to(position, square);
      if (placements > margin * max_positions) return can_both_wait(position);
    }
  }
  return false;
}

}  // namespace

bool lacks_mating_material(const Position& position, Colour colour) {
  const Bitboard own = position.pieces(colour) & ~position.pieces(king);
  if (own == 0) return true;
  if ((own & (position.pieces(pawn) | position.straight_sliders())) != 0) return false;
  if (position.pieces(colour, knight) != 0) {
    // A lone knight needs an enemy piece to hem the king in, and a queen there could always take
    // it.
    const Bitboard helpers =
        position.pieces(opposite(colour)) & ~position.pieces(king) & ~position.pieces(queen);
    return !has_several(own) && helpers == 0;
  }
  // Bishops on one colour need an enemy piece on the other that cannot interpose: a pawn, a knight
  // or a bishop.
  const Bitboard bishops = position.pieces(bishop);
  const bool are_alike = (bishops & dark_squares) == 0 || (bishops & ~dark_squares) == 0;
  return are_alike && (position.pieces(pawn) | position.pieces(knight)) == 0;
}

bool might_mate(const Position& position, Colour colour, bool skips_open_positions) {
  std::unordered_set<std::uint64_t> seen{position.key()};
  std::vector<Position> unvisited{position};
  for (int visits = 0; !unvisited.empty() && seen.size() < max_positions; ++visits) {
    const Position here = unvisited.back();
    unvisited.pop_back();
    if (lacks_mating_material(here, colour)) continue;
    // The first position may be a check, so the next few are tested too.
    if (skips_open_positions && visits < 4 && is_wide_open(here)) return true;
    const MoveList moves = legal_moves(here);
    if (moves.empty() && here.is_check() && here.opponent() == colour) return true;
    for (const BoardMove move : moves) {
      const Position next = here.after(move);
      if (seen.insert(next.key()).second) unvisited.push_back(next);
    }
  }
  return !unvisited.empty();
}

}  // namespace ply::chess
