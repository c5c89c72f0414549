#pragma once

#include <array>

#include "games/chess/board/attacks.hpp"
#include "games/chess/board/move.hpp"

namespace ply::chess {

/// A position, with everything that a FEN holds. The search copies it instead of undoing moves.
class Position {
 public:
  Position() { board_.fill(no_piece); }

  /// The square must be empty.
  void put(Colour colour, Piece piece, Square square);

  /// The fields of a FEN after the placement of the pieces.
  struct Status {
    Colour to_move = white;
    Bitboard castling_rooks = 0;
    Square en_passant = no_square;  ///< It is kept only if the capture is legal.
    int halfmove_clock = 0;
    int move_number = 1;
  };
  /// Completes a position in which each side has been given one king.
  void set_status(const Status& status);

  Colour to_move() const { return to_move_; }
  Colour opponent() const { return opposite(to_move_); }
  Bitboard castling_rooks() const { return castling_rooks_; }
  Square en_passant() const { return en_passant_; }
  /// The plies since the last capture or pawn move.
  int halfmove_clock() const { return halfmove_clock_; }
  int move_number() const { return move_number_; }
  /// The Zobrist key. It is equal for positions that the repetition rule counts as the same.
  std::uint64_t key() const { return key_; }

  Piece at(Square square) const { return board_[square]; }
  Colour colour_at(Square square) const { return contains(pieces(black), square) ? black : white; }
  Bitboard occupied() const { return colours_[white] | colours_[black]; }
  Bitboard pieces(Colour colour) const { return colours_[colour]; }
  Bitboard pieces(Piece piece) const { return pieces_[piece]; }
  Bitboard pieces(Colour colour, Piece piece) const { return colours_[colour] & pieces_[piece]; }
  Bitboard diagonal_sliders() const { return pieces_[bishop] | pieces_[queen]; }
  Bitboard straight_sliders() const { return pieces_[rook] | pieces_[queen]; }
  /// The knights, bishops, rooks and queens of one side.
  Bitboard minors_and_majors(Colour colour) const {
    return pieces(colour) & ~pieces(pawn) & ~pieces(king);
  }
  Square king_of(Colour colour) const { return lowest(pieces(colour, king)); }

  Bitboard checkers() const { return checkers_; }
  bool is_check() const { return checkers_ != 0; }

  /// The pieces of both colours that attack a square, if only the squares in `occupied` block
  /// lines.
  Bitboard attackers(Square square, Bitboard occupied) const {
    return (pawn_attacks(black, square_bit(square)) & pieces(white, pawn)) |
           (pawn_attacks(white, square_bit(square)) & pieces(black, pawn)) |
           (knight_attacks(square) & pieces(knight)) | (king_attacks(square) & pieces(king)) |
           (bishop_attacks(square, occupied) & diagonal_sliders()) |
           (rook_attacks(square, occupied) & straight_sliders());
  }

  /// The pawns that may legally capture en passant.
  Bitboard en_passant_capturers() const;

  /// The piece that a move captures, or `no_piece`.
  Piece victim(BoardMove move) const {
    if (move.kind() == BoardMove::Kind::en_passant) return pawn;
    return move.is_castling() ? no_piece : at(move.to());
  }

  /// The move must be legal.
  void play(BoardMove move);
  /// Passes the turn, for the search. The side to move must not be in check.
  void play_null_move();

  Position after(BoardMove move) const {
    Position next = *this;
    next.play(move);
    return next;
  }

 private:
  void remove(Colour colour, Piece piece, Square square);
  void set_en_passant(Square square);
  void end_turn();

  std::array<Bitboard, piece_kinds> pieces_{};
  std::array<Bitboard, 2> colours_{};
  Bitboard castling_rooks_ = 0;
  Bitboard checkers_ = 0;
  std::uint64_t key_ = 0;
  std::array<Piece, square_count> board_{};
  int move_number_ = 1;
  std::uint16_t halfmove_clock_ = 0;
  std::uint8_t en_passant_ = no_square;
  Colour to_move_ = white;
};

}  // namespace ply::chess
