#include "games/chess/coach/board_queries.hpp"

#include <algorithm>

#include "games/chess/board/generator.hpp"
#include "games/chess/rules.hpp"

namespace ply::chess {

std::optional<Position> after_null_move(const Position& position) {
  if (position.is_check()) return std::nullopt;
  Position other = position;
  other.play_null_move();
  return other;
}

bool is_mate(const Position& position) {
  return position.is_check() && count_legal_moves(position) == 0;
}

BoardMove mating_move(const Position& position) {
  for (const BoardMove move : legal_moves(position)) {
    if (is_mate(position.after(move))) return move;
  }
  return {};
}

bool can_take(const Position& position, Square square) {
  return std::ranges::any_of(legal_moves(position), [&](BoardMove move) {
    const bool is_en_passant = move.kind() == BoardMove::Kind::en_passant;
    return !move.is_castling() &&
           move.to() - (is_en_passant ? forward(position.to_move()) : 0) == square;
  });
}

BoardMove winning_capture_on(const Position& position, Square square) {
  for (const BoardMove move : legal_moves(position)) {
    if (move.is_castling() || move.to() != square) continue;
    const bool is_cheaper = points[position.at(move.from())] < points[position.at(square)];
    if (is_cheaper || !can_take(position.after(move), square)) return move;
  }
  return {};
}

std::optional<Square> behind(const Position& position, Square slider, Square front) {
  const Piece piece = position.at(slider);
  if (piece != bishop && piece != rook && piece != queen) return std::nullopt;
  const Bitboard occupied = position.occupied();
  const Bitboard uncovered = attacks_of(piece, slider, occupied ^ square_bit(front)) &
                             ~attacks_of(piece, slider, occupied) &
                             position.pieces(position.colour_at(front));
  return uncovered != 0 ? std::optional(lowest(uncovered)) : std::nullopt;
}

Bitboard targets_of(const Position& position, Square square) {
  const Colour colour = position.colour_at(square);
  const Piece piece = position.at(square);
  const Bitboard attacked = piece == pawn ? pawn_attacks(colour, square_bit(square))
                                          : attacks_of(piece, square, position.occupied());
  return attacked & position.pieces(opposite(colour));
}

Detail piece_detail(std::string_view name, const Position& position, Square square) {
  return {name, piece_names[position.at(square)]};
}

}  // namespace ply::chess
