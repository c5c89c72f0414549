#include "games/chess/board/position.hpp"

#include "engine/core/random.hpp"

namespace ply::chess {
namespace {

using Keys = std::array<std::uint64_t, square_count>;

constexpr Keys keys_from(std::uint64_t seed) {
  Keys keys{};
  Random random(seed);
  for (std::uint64_t& key : keys) key = random.next();
  return keys;
}

constexpr auto piece_keys = [] {
  std::array<std::array<Keys, piece_kinds>, 2> keys{};
  for (int index = 0; index < 2 * piece_kinds; ++index)
    keys[index % 2][index / 2] = keys_from(index);
  return keys;
}();

/// The keys are indexed by the square of a castling rook or the en passant square. These two never
/// share a rank.
constexpr Keys castling_and_en_passant_keys = keys_from(100);
constexpr std::uint64_t black_to_move_key = keys_from(101).front();

}  // namespace

void Position::put(Colour colour, Piece piece, Square square) {
  pieces_[piece] |= square_bit(square);
  colours_[colour] |= square_bit(square);
  board_[square] = piece;
  key_ ^= piece_keys[colour][piece][square];
}

inline void Position::remove(Colour colour, Piece piece, Square square) {
  pieces_[piece] ^= square_bit(square);
  colours_[colour] ^= square_bit(square);
  board_[square] = no_piece;
  key_ ^= piece_keys[colour][piece][square];
}

void Position::set_status(const Status& status) {
  to_move_ = status.to_move;
  if (to_move_ == black) key_ ^= black_to_move_key;
  castling_rooks_ = status.castling_rooks;
  for (const Square square : Squares(castling_rooks_)) key_ ^= castling_and_en_passant_keys[square];
  halfmove_clock_ = static_cast<std::uint16_t>(status.halfmove_clock);
  move_number_ = status.move_number;
  checkers_ = attackers(king_of(to_move_), occupied()) & pieces(opponent());

  const Square passed = status.en_passant;
  if (passed == no_square || !contains(rank_mask(to_move_, 5), passed)) return;
  const Bitboard path = square_bit(passed) | advanced(to_move_, square_bit(passed));
  const bool has_just_passed =
      (occupied() & path) == 0 && contains(pieces(opponent(), pawn), passed - forward(to_move_));
  if (has_just_passed) set_en_passant(passed);
}

Bitboard Position::en_passant_capturers() const {
  if (en_passant_ == no_square) return 0;
  const Bitboard target = square_bit(en_passant_);
  const Bitboard taken = advanced(opponent(), target);
  Bitboard capturers = 0;
  for (const Square from : Squares(beside(taken) & pieces(to_move_, pawn))) {
    const Bitboard left = occupied() ^ square_bit(from) ^ taken ^ target;
    if ((attackers(king_of(to_move_), left) & pieces(opponent()) & ~taken) == 0)
      capturers |= square_bit(from);
  }
  return capturers;
}

void Position::set_en_passant(Square square) {
  en_passant_ = static_cast<std::uint8_t>(square);
  if (en_passant_capturers() != 0) {
    key_ ^= castling_and_en_passant_keys[square];
  } else {
    en_passant_ = no_square;
  }
}

inline void Position::end_turn() {
  if (en_passant_ != no_square) key_ ^= castling_and_en_passant_keys[en_passant_];
  en_passant_ = no_square;
  move_number_ += to_move_;
  to_move_ = opponent();
  key_ ^= black_to_move_key;
}

void Position::play(BoardMove move) {
  const Colour us = to_move_;
  const Square from = move.from();
  const Square to = move.to();
  const Piece piece = at(from);
  ++halfmove_clock_;
  remove(us, piece, from);
  if (move.is_castling()) {
    remove(us, rook, to);
    put(us, king, move.king_target());
    put(us, rook, move.rook_target());
  } else {
    const Piece taken = victim(move);
    const bool is_en_passant = move.kind() == BoardMove::Kind::en_passant;
    if (taken != no_piece) remove(opposite(us), taken, is_en_passant ? to - forward(us) : to);
    if (taken != no_piece || piece == pawn) halfmove_clock_ = 0;
    put(us, move.promoted() != no_piece ? move.promoted() : piece, to);
  }

  const Bitboard touched =
      square_bit(from) | square_bit(to) | (piece == king ? rank_mask(us, 0) : 0);
  for (const Square square : Squares(castling_rooks_ & touched))
    key_ ^= castling_and_en_passant_keys[square];
  castling_rooks_ &= ~touched;
  end_turn();
  checkers_ = attackers(king_of(to_move_), occupied()) & pieces(us);
  if (piece == pawn && to - from == 2 * forward(us)) set_en_passant(from + forward(us));
}

void Position::play_null_move() {
  end_turn();
  // No position from before a null move counts as repeated after it.
  halfmove_clock_ = 0;
}

}  // namespace ply::chess
