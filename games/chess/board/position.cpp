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

constexpr auto man_keys = [] {
  std::array<std::array<Keys, piece_kinds>, 2> keys{};
  for (int index = 0; index < 2 * piece_kinds; ++index)
    keys[index % 2][index / 2] = keys_from(index);
  return keys;
}();

/// For a rook that may castle, or a square of en passant. They never share a rank.
constexpr Keys right_keys = keys_from(100);
constexpr std::uint64_t black_to_move_key = keys_from(101).front();

}  // namespace

void Position::put(Colour colour, Piece piece, Square square) {
  pieces_[piece] |= only(square);
  colours_[colour] |= only(square);
  board_[square] = piece;
  key_ ^= man_keys[colour][piece][square];
}

inline void Position::lift(Colour colour, Piece piece, Square square) {
  pieces_[piece] ^= only(square);
  colours_[colour] ^= only(square);
  board_[square] = no_piece;
  key_ ^= man_keys[colour][piece][square];
}

void Position::begin(const Status& status) {
  to_move_ = status.to_move;
  if (to_move_ == black) key_ ^= black_to_move_key;
  castling_rooks_ = status.castling_rooks;
  for (const Square square : Each(castling_rooks_)) key_ ^= right_keys[square];
  quiet_plies_ = static_cast<std::uint16_t>(status.quiet_plies);
  move_number_ = status.move_number;
  checkers_ = attackers(king_of(to_move_), occupied()) & men(waiting());

  const Square passed = status.en_passant;
  if (passed == no_square || !contains(whole_rank(to_move_, 5), passed)) return;
  const Bitboard path = only(passed) | advanced(to_move_, only(passed));
  const bool has_just_passed =
      (occupied() & path) == 0 && contains(men(waiting(), pawn), passed - forward(to_move_));
  if (has_just_passed) offer_en_passant(passed);
}

Bitboard Position::en_passant_captors() const {
  if (en_passant_ == no_square) return 0;
  const Bitboard target = only(en_passant_);
  const Bitboard taken = advanced(waiting(), target);
  Bitboard captors = 0;
  for (const Square from : Each(beside(taken) & men(to_move_, pawn))) {
    const Bitboard left = occupied() ^ only(from) ^ taken ^ target;
    if ((attackers(king_of(to_move_), left) & men(waiting()) & ~taken) == 0) captors |= only(from);
  }
  return captors;
}

void Position::offer_en_passant(Square square) {
  en_passant_ = static_cast<std::uint8_t>(square);
  if (en_passant_captors() != 0) {
    key_ ^= right_keys[square];
  } else {
    en_passant_ = no_square;
  }
}

inline void Position::end_turn() {
  if (en_passant_ != no_square) key_ ^= right_keys[en_passant_];
  en_passant_ = no_square;
  move_number_ += to_move_;
  to_move_ = waiting();
  key_ ^= black_to_move_key;
}

void Position::play(BoardMove move) {
  const Colour us = to_move_;
  const Square from = move.from();
  const Square to = move.to();
  const Piece piece = at(from);
  ++quiet_plies_;
  lift(us, piece, from);
  if (move.is_castling()) {
    lift(us, rook, to);
    put(us, king, move.king_target());
    put(us, rook, move.rook_target());
  } else {
    const Piece taken = victim(move);
    const bool is_en_passant = move.kind() == BoardMove::Kind::en_passant;
    if (taken != no_piece) lift(opposite(us), taken, is_en_passant ? to - forward(us) : to);
    if (taken != no_piece || piece == pawn) quiet_plies_ = 0;
    put(us, move.promoted() != no_piece ? move.promoted() : piece, to);
  }

  const Bitboard touched = only(from) | only(to) | (piece == king ? whole_rank(us, 0) : 0);
  for (const Square square : Each(castling_rooks_ & touched)) key_ ^= right_keys[square];
  castling_rooks_ &= ~touched;
  end_turn();
  checkers_ = attackers(king_of(to_move_), occupied()) & men(us);
  if (piece == pawn && to - from == 2 * forward(us)) offer_en_passant(from + forward(us));
}

void Position::pass() {
  end_turn();
  // Nothing before a pass can be repeated after it.
  quiet_plies_ = 0;
}

}  // namespace ply::chess
