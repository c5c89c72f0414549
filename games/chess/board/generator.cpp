#include "games/chess/board/generator.hpp"

#include <algorithm>

namespace ply::chess {
namespace {

using Kind = BoardMove::Kind;

struct MoveCollector {
  MoveList& moves;

  void add(BoardMove move) { moves.add(move); }
  void add_from(Square from, Bitboard targets) {
    for (const Square to : Squares(targets)) moves.add({from, to});
  }
  void add_pawns(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) moves.add({to - step, to});
  }
  void add_promotions(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) {
      for (const Piece piece : {queen, knight, rook, bishop}) {
        moves.add({to - step, to, Kind::promotion, piece});
      }
    }
  }
};

struct MoveCounter {
  int moves = 0;

  void add(BoardMove /*move*/) { ++moves; }
  void add_from(Square /*from*/, Bitboard targets) { moves += count(targets); }
  void add_pawns(int /*step*/, Bitboard targets) { moves += count(targets); }
  void add_promotions(int /*step*/, Bitboard targets) { moves += 4 * count(targets); }
};

/// Generates only legal moves: a pinned piece stays on the line of its pin, and in check a piece
/// must capture the checker or block it.
template <Colour Us, class Sink>
class Generator {
 public:
  Generator(const Position& position, Sink& sink)
      : position_(position),
        sink_(sink),
        king_(position.king_of(Us)),
        occupied_(position.occupied()) {}

  void run(bool wants_quiet_moves) {
    const Bitboard checkers = position_.checkers();
    const Bitboard wanted = wants_quiet_moves ? ~position_.pieces(Us) : position_.pieces(them);
    const Bitboard king_steps = king_attacks(king_) & wanted;
    if (king_steps != 0)
      sink_.add_from(king_,
                     king_steps & ~attacked_among(king_steps, occupied_ ^ square_bit(king_)));
    if (has_several(checkers)) return;

    const Bitboard check_mask =
        checkers == 0 ? ~Bitboard{0} : checkers | between(king_, lowest(checkers));
    diagonal_pins_ =
        pin_lines(bishop_attacks(king_, position_.pieces(them)) & position_.diagonal_sliders());
    straight_pins_ =
        pin_lines(rook_attacks(king_, position_.pieces(them)) & position_.straight_sliders());
    pawn_moves(check_mask, wants_quiet_moves);
    minor_and_major_moves(check_mask & wanted);
    if (wants_quiet_moves && checkers == 0) castlings();
  }

 private:
  static constexpr Colour them = opposite(Us);

  Bitboard attacked_among(Bitboard squares, Bitboard occupied) const {
    Bitboard attacked =
        pawn_attacks(them, position_.pieces(them, pawn)) | king_attacks(position_.king_of(them));
    for (const Square square : Squares(squares & ~attacked)) {
      const Bitboard attackers = (knight_attacks(square) & position_.pieces(knight)) |
                                 (bishop_attacks(square, occupied) & position_.diagonal_sliders()) |
                                 (rook_attacks(square, occupied) & position_.straight_sliders());
      if ((attackers & position_.pieces(them)) != 0) attacked |= square_bit(square);
    }
    return attacked & squares;
  }

  /// The lines from the king to each enemy slider that pins one of our pieces, including that
  /// slider.
  Bitboard pin_lines(Bitboard sliders) const {
    Bitboard lines = 0;
    for (const Square slider : Squares(sliders & position_.pieces(them))) {
      const Bitboard line = between(king_, slider);
      if (count(line & occupied_) == 1) lines |= line | square_bit(slider);
    }
    return lines;
  }

  void add_pawns(int step, Bitboard targets) {
    constexpr Bitboard last_rank = rank_mask(Us, 7);
    sink_.add_pawns(step, targets & ~last_rank);
    if ((targets & last_rank) != 0) sink_.add_promotions(step, targets & last_rank);
  }

  void pawn_moves(Bitboard check_mask, bool wants_quiet_moves) {
    const Bitboard pawns = position_.pieces(Us, pawn);
    const Bitboard free = advanced(Us, pawns & ~diagonal_pins_ & ~straight_pins_);
    const Bitboard diagonally_pinned = advanced(Us, pawns & diagonal_pins_);
    const Bitboard victims = position_.pieces(them) & check_mask;
    add_pawns(forward(Us) - 1,
              (westward(free) | (westward(diagonally_pinned) & diagonal_pins_)) & victims);
    add_pawns(forward(Us) + 1,
              (eastward(free) | (eastward(diagonally_pinned) & diagonal_pins_)) & victims);

    const Bitboard one_step =
        (free | (advanced(Us, pawns & straight_pins_) & straight_pins_)) & ~occupied_;
    const Bitboard wanted = wants_quiet_moves ? check_mask : check_mask & rank_mask(Us, 7);
    add_pawns(forward(Us), one_step & wanted);
    sink_.add_pawns(2 * forward(Us),
                    advanced(Us, one_step & rank_mask(Us, 2)) & ~occupied_ & wanted);
    if (position_.en_passant() == no_square) return;
    for (const Square from : Squares(position_.en_passant_capturers())) {
      sink_.add({from, position_.en_passant(), Kind::en_passant});
    }
  }

  void minor_and_major_moves(Bitboard targets) {
    const Bitboard ours = position_.pieces(Us);
    for (const Square from :
         Squares(position_.pieces(Us, knight) & ~diagonal_pins_ & ~straight_pins_)) {
      sink_.add_from(from, knight_attacks(from) & targets);
    }
    for (const Square from : Squares(ours & position_.diagonal_sliders() & ~straight_pins_)) {
      const Bitboard allowed = contains(diagonal_pins_, from) ? targets & diagonal_pins_ : targets;
      sink_.add_from(from, bishop_attacks(from, occupied_) & allowed);
    }
    for (const Square from : Squares(ours & position_.straight_sliders() & ~diagonal_pins_)) {
      const Bitboard allowed = contains(straight_pins_, from) ? targets & straight_pins_ : targets;
      sink_.add_from(from, rook_attacks(from, occupied_) & allowed);
    }
  }

  void castlings() {
    for (const Square from : Squares(position_.castling_rooks() & rank_mask(Us, 0))) {
      const BoardMove move(king_, from, Kind::castling);
      // In Chess960 the rook may be what shields the king's target.
      const Bitboard others = occupied_ ^ square_bit(king_) ^ square_bit(from);
      const Bitboard king_path =
          between(king_, move.king_target()) | square_bit(move.king_target());
      const Bitboard rook_path = between(from, move.rook_target()) | square_bit(move.rook_target());
      if (((king_path | rook_path) & others) == 0 && attacked_among(king_path, others) == 0) {
        sink_.add(move);
      }
    }
  }

  const Position& position_;
  Sink& sink_;
  Square king_;
  Bitboard occupied_;
  Bitboard diagonal_pins_ = 0;
  Bitboard straight_pins_ = 0;
};

template <class Sink>
void generate(const Position& position, Sink& sink, bool wants_quiet_moves) {
  if (position.to_move() == white) {
    Generator<white, Sink>(position, sink).run(wants_quiet_moves);
  } else {
    Generator<black, Sink>(position, sink).run(wants_quiet_moves);
  }
}

MoveList listed(const Position& position, bool wants_quiet_moves) {
  MoveList moves;
  MoveCollector collector{moves};
  generate(position, collector, wants_quiet_moves);
  return moves;
}

/// Where a pawn of the side to move may go without promoting or capturing en passant, if its king
/// is safe.
Bitboard plain_pawn_targets(const Position& position, Bitboard home) {
  const Colour us = position.to_move();
  const Bitboard one_step = advanced(us, home) & ~position.occupied();
  const Bitboard two_steps = advanced(us, one_step & rank_mask(us, 2)) & ~position.occupied();
  const Bitboard captures = pawn_attacks(us, home) & position.pieces(position.opponent());
  return (one_step | two_steps | captures) & ~rank_mask(us, 7);
}

}  // namespace

MoveList legal_moves(const Position& position) {
  return listed(position, true);
}

MoveList tactical_moves(const Position& position) {
  return listed(position, position.is_check());
}

Bitboard plain_movers(const Position& position, Bitboard origins, Square target) {
  const Bitboard ours = position.pieces(position.to_move());
  if (contains(ours, target)) return 0;
  const Bitboard enemies = position.pieces(position.opponent()) & ~square_bit(target);
  Bitboard movers = 0;
  for (const Square from : Squares(origins & ours)) {
    const Piece piece = position.at(from);
    const Bitboard targets = piece == pawn ? plain_pawn_targets(position, square_bit(from))
                                           : attacks_of(piece, from, position.occupied());
    if (!contains(targets, target)) continue;
    const Square guarded = piece == king ? target : position.king_of(position.to_move());
    const Bitboard occupied = (position.occupied() ^ square_bit(from)) | square_bit(target);
    if ((position.attackers(guarded, occupied) & enemies) == 0) movers |= square_bit(from);
  }
  return movers;
}

bool is_legal(const Position& position, BoardMove move) {
  if (move == BoardMove(move.from(), move.to()))
    return plain_movers(position, square_bit(move.from()), move.to()) != 0;
  return std::ranges::count(legal_moves(position), move) > 0;
}

bool has_legal_move(const Position& position) {
  // A pawn that its king cannot see along a line is not pinned.
  const Colour us = position.to_move();
  const Bitboard unpinned =
      position.pieces(us, pawn) & ~attacks_of(queen, position.king_of(us), position.occupied());
  if (!position.is_check() && (advanced(us, unpinned) & ~position.occupied()) != 0) return true;
  return count_legal_moves(position) > 0;
}

int count_legal_moves(const Position& position) {
  MoveCounter counter;
  generate(position, counter, true);
  return counter.moves;
}

std::uint64_t count_leaves(const Position& position, int depth) {
  if (depth <= 1) return depth == 0 ? 1 : count_legal_moves(position);
  std::uint64_t leaves = 0;
  for (const BoardMove move : legal_moves(position)) {
    leaves += count_leaves(position.after(move), depth - 1);
  }
  return leaves;
}

}  // namespace ply::chess
