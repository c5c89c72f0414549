#pragma once

#include <array>

#include "games/chess/board/attacks.hpp"
#include "games/chess/board/move.hpp"

namespace ply::chess {

/// All that a FEN says. A search copies it rather than undoing a move.
class Position {
 public:
  Position() { board_.fill(no_piece); }

  /// The square must be empty.
  void put(Colour colour, Piece piece, Square square);

  /// What a FEN says beside the men.
  struct Status {
    Colour to_move = white;
    Bitboard castling_rooks = 0;
    Square en_passant = no_square;  ///< Kept only if the capture is legal.
    int quiet_plies = 0;
    int move_number = 1;
  };
  /// Completes a position in which each side has been given one king.
  void begin(const Status& status);

  Colour to_move() const { return to_move_; }
  Colour waiting() const { return opposite(to_move_); }
  Bitboard castling_rooks() const { return castling_rooks_; }
  Square en_passant() const { return en_passant_; }
  /// Since the last capture or move of a pawn.
  int quiet_plies() const { return quiet_plies_; }
  int move_number() const { return move_number_; }
  /// Equal for positions that the rule of repetition counts as the same.
  std::uint64_t key() const { return key_; }

  Piece at(Square square) const { return board_[square]; }
  Colour colour_at(Square square) const { return contains(men(black), square) ? black : white; }
  Bitboard occupied() const { return colours_[white] | colours_[black]; }
  Bitboard men(Colour colour) const { return colours_[colour]; }
  Bitboard men(Piece piece) const { return pieces_[piece]; }
  Bitboard men(Colour colour, Piece piece) const { return colours_[colour] & pieces_[piece]; }
  Bitboard diagonal_sliders() const { return pieces_[bishop] | pieces_[queen]; }
  Bitboard straight_sliders() const { return pieces_[rook] | pieces_[queen]; }
  /// All but the pawns and the king.
  Bitboard officers(Colour colour) const { return men(colour) & ~men(pawn) & ~men(king); }
  Square king_of(Colour colour) const { return lowest(men(colour, king)); }

  Bitboard checkers() const { return checkers_; }
  bool is_check() const { return checkers_ != 0; }

  /// Of both colours, if just the squares in `occupied` blocked a line.
  Bitboard attackers(Square square, Bitboard occupied) const {
    return (pawn_attacks(black, only(square)) & men(white, pawn)) |
           (pawn_attacks(white, only(square)) & men(black, pawn)) |
           (knight_attacks(square) & men(knight)) | (king_attacks(square) & men(king)) |
           (bishop_attacks(square, occupied) & diagonal_sliders()) |
           (rook_attacks(square, occupied) & straight_sliders());
  }

  /// The pawns that may legally capture en passant.
  Bitboard en_passant_captors() const;

  /// What a move takes, or `no_piece`.
  Piece victim(BoardMove move) const {
    if (move.kind() == BoardMove::Kind::en_passant) return pawn;
    return move.is_castling() ? no_piece : at(move.to());
  }

  /// The move must be legal.
  void play(BoardMove move);
  /// Gives the turn away, for a search. The side to move must not be in check.
  void pass();

  Position after(BoardMove move) const {
    Position next = *this;
    next.play(move);
    return next;
  }

 private:
  void lift(Colour colour, Piece piece, Square square);
  void offer_en_passant(Square square);
  void end_turn();

  std::array<Bitboard, piece_kinds> pieces_{};
  std::array<Bitboard, 2> colours_{};
  Bitboard castling_rooks_ = 0;
  Bitboard checkers_ = 0;
  std::uint64_t key_ = 0;
  std::array<Piece, square_count> board_{};
  int move_number_ = 1;
  std::uint16_t quiet_plies_ = 0;
  std::uint8_t en_passant_ = no_square;
  Colour to_move_ = white;
};

}  // namespace ply::chess
