#include "games/chess/bot/known_endings.hpp"

#include <algorithm>
#include <array>

#include "games/chess/bot/evaluation.hpp"

namespace ply::chess {
namespace {

/// A won ending scores less than the extra queen that it leads to.
constexpr Score won_pawn_ending = 1'400;
constexpr Score bonus_per_pawn_step = 50;
constexpr int rook_against_minor_divisor = 24;

/// The results of king and pawn against king, with White's pawn. For each square of the pawn and of
/// White's king, it holds the squares of Black's king on which White wins.
class PawnEndingTable {
 public:
  /// A pawn never goes back, so its squares are solved from the seventh rank down.
  PawnEndingTable() {
    for (Square pawn_at = square_at(7, 6); pawn_at >= square_at(0, 1); --pawn_at) {
      while (improve(pawn_at)) {
      }
    }
  }

  bool wins(Colour to_move, Square pawn_at, Square own_king, Square lone_king) const {
    return contains(won_[to_move][pawn_at][own_king], lone_king);
  }

 private:
  static bool is_legal(Square pawn_at, Square own_king, Square lone_king) {
    return distance(own_king, lone_king) > 1 && own_king != pawn_at && lone_king != pawn_at;
  }

  /// A new queen or rook wins unless it is taken at once, or gives stalemate.
  static bool promotion_wins(Square square, Square own_king, Square lone_king) {
    if (distance(lone_king, square) == 1 && distance(own_king, square) > 1) return false;
    return std::ranges::any_of(std::array{queen, rook}, [&](Piece piece) {
      const Bitboard attacked = attacks_of(piece, square, square_bit(own_king));
      return contains(attacked, lone_king) ||
             (king_attacks(lone_king) & ~attacked & ~king_attacks(own_king)) != 0;
    });
  }

  bool white_has_win(Square pawn_at, Square own_king, Square lone_king) const {
    for (const Square to : Squares(king_attacks(own_king))) {
      if (wins(black, pawn_at, to, lone_king)) return true;
    }
    const Square ahead = pawn_at + forward(white);
    if (ahead == own_king || ahead == lone_king) return false;
    if (rank_of(ahead) == 7) return promotion_wins(ahead, own_king, lone_king);
    return wins(black, ahead, own_king, lone_king) ||
           (rank_of(pawn_at) == 1 && wins(black, ahead + forward(white), own_king, lone_king));
  }

  /// A capture of the pawn is among Black's moves, and leads to no position that is won.
  bool black_is_lost(Square pawn_at, Square own_king, Square lone_king) const {
    const Bitboard moves = king_attacks(lone_king) & ~king_attacks(own_king) &
                           ~pawn_attacks(white, square_bit(pawn_at));
    return moves != 0 && (moves & ~won_[white][pawn_at][own_king]) == 0;
  }

  /// Adds the wins that follow from those known. Returns true if there were any.
  bool improve(Square pawn_at) {
    bool has_added = false;
    for (Square own_king = 0; own_king < square_count; ++own_king) {
      Bitboard& white_to_move = won_[white][pawn_at][own_king];
      Bitboard& black_to_move = won_[black][pawn_at][own_king];
      const std::array before{white_to_move, black_to_move};
      for (const Square lone_king : Squares(~(white_to_move & black_to_move))) {
        if (!is_legal(pawn_at, own_king, lone_king)) continue;
        if (black_is_lost(pawn_at, own_king, lone_king)) black_to_move |= square_bit(lone_king);
        const bool is_check = contains(pawn_attacks(white, square_bit(pawn_at)), lone_king);
        if (!is_check && white_has_win(pawn_at, own_king, lone_king))
          white_to_move |= square_bit(lone_king);
      }
      has_added |= before != std::array{white_to_move, black_to_move};
    }
    return has_added;
  }

  std::array<std::array<std::array<Bitboard, square_count>, square_count>, 2> won_{};
};

bool cannot_win(const Position& position, Colour colour) {
  const Bitboard pieces = position.pieces(colour) & ~position.pieces(king);
  if ((pieces & (position.pieces(pawn) | position.straight_sliders())) != 0) return false;
  const bool has_lone_opponent = !has_several(position.pieces(opposite(colour)));
  return !has_several(pieces) ||
         (has_lone_opponent && count(pieces & position.pieces(knight)) == 2 && count(pieces) == 2);
}

bool is_rook_against_minor(const Position& position) {
  const Bitboard minors = position.pieces(knight) | position.pieces(bishop);
  return count(position.pieces(white)) == 2 && count(position.pieces(black)) == 2 &&
         count(position.pieces(rook)) == 1 && count(minors) == 1;
}

}  // namespace

bool pawn_wins(const Position& position) {
  static const PawnEndingTable table;
  const Square pawn_at = lowest(position.pieces(pawn));
  const Colour strong_side = position.colour_at(pawn_at);
  return table.wins(position.to_move() == strong_side ? white : black,
                    relative_square(strong_side, pawn_at),
                    relative_square(strong_side, position.king_of(strong_side)),
                    relative_square(strong_side, position.king_of(opposite(strong_side))));
}

bool is_known_draw(const Position& position) {
  const Colour strong_side = has_several(position.pieces(black)) ? black : white;
  if (has_several(position.pieces(opposite(strong_side))) || position.pieces(pawn) == 0)
    return false;
  if (is_king_and_pawn(position)) return !pawn_wins(position);
  // A king in check may be mated before it reaches the corner.
  return !position.is_check() && is_rook_pawn_draw(position, strong_side);
}

Score with_known_endings(const Position& position, Score evaluation) {
  if (is_king_and_pawn(position)) {
    if (!pawn_wins(position)) return 0;
    const Square pawn_at = lowest(position.pieces(pawn));
    const Colour strong_side = position.colour_at(pawn_at);
    const Score score =
        won_pawn_ending + bonus_per_pawn_step * rank_of(relative_square(strong_side, pawn_at));
    return strong_side == position.to_move() ? score : -score;
  }
  if (cannot_win(position, evaluation > 0 ? position.to_move() : position.opponent())) return 0;
  return is_rook_against_minor(position) ? evaluation / rook_against_minor_divisor : evaluation;
}

}  // namespace ply::chess
