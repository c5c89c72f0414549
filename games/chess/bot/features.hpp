#pragma once

#include "games/chess/board/position.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

/// Counts what the evaluation has weights for. It calls `note(weight, times)`, where `times` is
/// negative for what Black has. Play sums the weights, and fitting keeps the counts.
template <class Note>
class Features {
 public:
  Features(const Position& position, Note& note) : position_(position), note_(note) {}

  void count_all() {
    survey<white>();
    survey<black>();
    officers<white>();
    officers<black>();
    rest_of<white>();
    rest_of<black>();
    note_(Weights::tempo, position_.to_move() == white ? 1 : -1);
  }

 private:
  struct Reach {
    std::array<Bitboard, piece_kinds> by{};
    Bitboard once = 0;
    Bitboard twice = 0;

    void add(Piece piece, Bitboard attacks) {
      by[piece] |= attacks;
      twice |= once & attacks;
      once |= attacks;
    }
  };

  template <Colour Us>
  void add(int weight, int times = 1) {
    note_(weight, Us == white ? times : -times);
  }

  template <Colour Us>
  void add_by_rank(int weight, Bitboard squares) {
    for (const Square square : Each(squares)) add<Us>(weight + rank_of(seen_by(Us, square)));
  }

  template <Colour Us>
  void place(Piece piece, Square square) {
    const int mirror = file_of(position_.king_of(Us)) < 4 ? 7 : 0;
    add<Us>(Weights::placement + piece * square_count + (seen_by(Us, square) ^ mirror));
  }

  template <Colour Us>
  void survey() {
    reach_[Us].add(pawn, pawn_attacks(Us, position_.men(Us, pawn)));
    reach_[Us].add(king, king_attacks(position_.king_of(Us)));
  }

  template <Colour Us>
  void rest_of() {
    pawns<Us>();
    shelter<Us>();
    king_attack<Us>();
    threats<Us>();
  }

  template <Colour Us>
  void officers() {
    constexpr Colour them = opposite(Us);
    const Bitboard own_pawns = position_.men(Us, pawn);
    const Bitboard rival_pawns = position_.men(them, pawn);
    const Bitboard stuck = own_pawns & (advanced(them, position_.occupied()) | whole_rank(Us, 1));
    const Bitboard useful = ~(reach_[them].by[pawn] | stuck | position_.men(Us, king));
    officers_of<Us, knight>(useful, 0);
    officers_of<Us, bishop>(useful, position_.men(queen));
    officers_of<Us, rook>(useful, position_.men(queen) | position_.men(Us, rook));
    officers_of<Us, queen>(useful, 0);

    const Bitboard bishops = position_.men(Us, bishop);
    if ((bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0)
      add<Us>(Weights::bishop_pair);
    add<Us>(Weights::pawns_on_bishops_colour,
            count(bishops & dark_squares) * count(own_pawns & dark_squares) +
                count(bishops & ~dark_squares) * count(own_pawns & ~dark_squares));
    const Bitboard knights = position_.men(Us, knight);
    add<Us>(Weights::minor_behind_pawn,
            count((bishops | knights) & advanced(them, position_.men(pawn))));
    const Bitboard outposts = reach_[Us].by[pawn] & ~beside(ahead_of(them, rival_pawns));
    add<Us>(Weights::knight_outpost, count(knights & outposts));
    for (const Square square : Each(position_.men(Us, rook))) {
      const Bitboard file = whole_file(file_of(square));
      if ((file & own_pawns) != 0) continue;
      add<Us>((file & rival_pawns) == 0 ? Weights::rook_open : Weights::rook_half_open);
    }
  }

  /// They look through the men in `transparent`.
  template <Colour Us, Piece Officer>
  void officers_of(Bitboard useful, Bitboard transparent) {
    constexpr int kind = Officer - knight;
    const Bitboard ring = reach_[opposite(Us)].by[king];
    for (const Square square : Each(position_.men(Us, Officer))) {
      const Bitboard attacks = attacks_of(Officer, square, position_.occupied() & ~transparent);
      reach_[Us].add(Officer, attacks);
      add<Us>(Weights::material + int{Officer});
      place<Us>(Officer, square);
      add<Us>(Weights::mobility + kind * Weights::mobility_steps + count(attacks & useful));
      if ((attacks & ring) == 0) continue;
      add<Us>(Weights::ring_attacks + kind, count(attacks & ring));
      ++king_attackers_[Us];
    }
  }

  template <Colour Us>
  void pawns() {
    constexpr Colour them = opposite(Us);
    const Bitboard own = position_.men(Us, pawn);
    const Bitboard rivals_path = ahead_of(them, position_.men(them, pawn));
    const Bitboard path = ahead_of(Us, own);
    const Bitboard behind = ahead_of(them, own);
    add<Us>(Weights::material + int{pawn}, count(own));
    for (const Square square : Each(own)) place<Us>(pawn, square);
    add_by_rank<Us>(Weights::pawn_abreast, own & eastward(own));
    add_by_rank<Us>(Weights::pawn_supported, own & reach_[Us].by[pawn]);
    add<Us>(Weights::pawn_isolated, count(own & ~beside(own | path | behind)));
    add<Us>(Weights::pawn_doubled, count(own & behind));
    add<Us>(Weights::pawn_backward,
            count(advanced(Us, own) & reach_[them].by[pawn] & ~beside(path)));
    for (const Square square : Each(own & ~(rivals_path | beside(rivals_path) | behind))) {
      passer<Us>(square);
    }
  }

  template <Colour Us>
  void passer(Square square) {
    constexpr Colour them = opposite(Us);
    const int rank = rank_of(seen_by(Us, square));
    const Square stop = square + forward(Us);
    const Bitboard path = ahead_of(Us, only(square));
    add<Us>(Weights::passer + rank);
    add<Us>(Weights::passer_own_king_distance + rank, distance(position_.king_of(Us), stop));
    add<Us>(Weights::passer_rival_king_distance + rank, distance(position_.king_of(them), stop));
    if (contains(position_.occupied(), stop)) return add<Us>(Weights::passer_blocked + rank);
    if (!contains(reach_[them].once, stop)) add<Us>(Weights::passer_safe_step + rank);
    if ((path & (reach_[them].once | position_.men(them))) == 0)
      add<Us>(Weights::passer_clear_path + rank);

    const Square goal = seen_by(Us, square_at(file_of(square), 7));
    const int chase =
        distance(position_.king_of(them), goal) - (position_.to_move() == them ? 1 : 0);
    if (position_.officers(them) == 0 && chase > std::min(7 - rank, 5))
      add<Us>(Weights::pawn_unstoppable);
  }

  template <Colour Us>
  void shelter() {
    constexpr Colour them = opposite(Us);
    const Square home = position_.king_of(Us);
    place<Us>(king, home);
    if ((position_.castling_rooks() & position_.men(Us)) != 0) add<Us>(Weights::castling_right);
    const Bitboard in_front = ~ahead_of(them, whole_rank(white, rank_of(home)));
    const auto nearest_rank = [](Bitboard pawns) {
      if (pawns == 0) return 0;
      return rank_of(seen_by(Us, Us == white ? lowest(pawns) : highest(pawns)));
    };
    const int middle = std::clamp(file_of(home), 1, 6);
    for (int file = middle - 1; file <= middle + 1; ++file) {
      const Bitboard pawns = position_.men(pawn) & whole_file(file) & in_front;
      add<Us>(Weights::shelter + (file == file_of(home) ? 0 : 8) +
              nearest_rank(pawns & position_.men(Us)));
      add<Us>(Weights::storm + nearest_rank(pawns & position_.men(them)));
    }
  }

  template <Colour Us>
  void king_attack() {
    constexpr Colour them = opposite(Us);
    const Reach& ours = reach_[Us];
    const Reach& theirs = reach_[them];
    const Square target = position_.king_of(them);
    const Bitboard diagonals = bishop_attacks(target, position_.occupied());
    const Bitboard straights = rook_attacks(target, position_.occupied());
    const Bitboard weak =
        ours.once & ~theirs.twice & (~theirs.once | theirs.by[king] | theirs.by[queen]);
    const Bitboard safe = ~position_.men(Us) & (~theirs.once | (weak & ours.twice));
    const std::array checks{knight_attacks(target), diagonals, straights, diagonals | straights};
    for (int kind = 0; kind < 4; ++kind) {
      if ((checks[kind] & ours.by[knight + kind] & safe) != 0) add<Us>(Weights::safe_checks + kind);
    }
    const bool has_queen = position_.men(Us, queen) != 0;
    add<Us>(Weights::king_attackers + (has_queen ? Weights::most_king_attackers + 1 : 0) +
            std::min(king_attackers_[Us], Weights::most_king_attackers));
    if (!has_queen) return;
    add<Us>(Weights::weak_ring_squares, count(weak & theirs.by[king]));
    add<Us>(Weights::king_exposure, count((diagonals | straights) & ~position_.men(them)));
  }

  template <Colour Us>
  void threats() {
    constexpr Colour them = opposite(Us);
    const Reach& ours = reach_[Us];
    const Bitboard victims = position_.men(them) & ~position_.men(king);
    const auto add_each = [&](int weight, Bitboard attacks) {
      for (const Square square : Each(attacks & victims)) add<Us>(weight + position_.at(square));
    };
    const Bitboard loose = ~reach_[them].by[pawn] | position_.straight_sliders();
    add_each(Weights::pawn_threats, ours.by[pawn]);
    add_each(Weights::minor_threats, (ours.by[knight] | ours.by[bishop]) & loose);
    add_each(Weights::rook_threats, ours.by[rook] & loose);
    add_each(Weights::hanging, ours.once & ~reach_[them].once);
    const Bitboard pushes = advanced(Us, position_.men(Us, pawn)) & ~position_.occupied() &
                            ~reach_[them].by[pawn] & (ours.once | ~reach_[them].once);
    add<Us>(Weights::push_threats, count(pawn_attacks(Us, pushes) & position_.officers(them)));
  }

  const Position& position_;
  Note& note_;
  std::array<Reach, 2> reach_{};
  std::array<int, 2> king_attackers_{};
};

}  // namespace ply::chess
