#pragma once

#include "games/chess/board/position.hpp"
#include "games/chess/bot/weights.hpp"

namespace ply::chess {

/// Counts the features that the evaluation has weights for. It calls `on_feature(weight, times)`,
/// where `times` is negative for Black's features. The search sums the weights, and the trainer
/// keeps the counts.
template <class OnFeature>
class Features {
 public:
  Features(const Position& position, OnFeature& on_feature)
      : position_(position), on_feature_(on_feature) {}

  void count_all() {
    add_pawn_and_king_attacks<white>();
    add_pawn_and_king_attacks<black>();
    minors_and_majors<white>();
    minors_and_majors<black>();
    pawns_king_and_threats<white>();
    pawns_king_and_threats<black>();
    on_feature_(Weights::tempo, position_.to_move() == white ? 1 : -1);
  }

 private:
  struct AttackMap {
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
    on_feature_(weight, Us == white ? times : -times);
  }

  template <Colour Us>
  void add_by_rank(int weight, Bitboard squares) {
    for (const Square square : Squares(squares))
      add<Us>(weight + rank_of(relative_square(Us, square)));
  }

  template <Colour Us>
  void place(Piece piece, Square square) {
    const int mirror = file_of(position_.king_of(Us)) < 4 ? 7 : 0;
    add<Us>(Weights::placement + piece * square_count + (relative_square(Us, square) ^ mirror));
  }

  template <Colour Us>
  void add_pawn_and_king_attacks() {
    attacks_[Us].add(pawn, pawn_attacks(Us, position_.pieces(Us, pawn)));
    attacks_[Us].add(king, king_attacks(position_.king_of(Us)));
  }

  template <Colour Us>
  void pawns_king_and_threats() {
    pawns<Us>();
    shelter<Us>();
    king_attack<Us>();
    threats<Us>();
  }

  template <Colour Us>
  void minors_and_majors() {
    constexpr Colour them = opposite(Us);
    const Bitboard own_pawns = position_.pieces(Us, pawn);
    const Bitboard enemy_pawns = position_.pieces(them, pawn);
    const Bitboard stuck = own_pawns & (advanced(them, position_.occupied()) | rank_mask(Us, 1));
    const Bitboard mobility_area = ~(attacks_[them].by[pawn] | stuck | position_.pieces(Us, king));
    count_pieces_of<Us, knight>(mobility_area, 0);
    count_pieces_of<Us, bishop>(mobility_area, position_.pieces(queen));
    count_pieces_of<Us, rook>(mobility_area, position_.pieces(queen) | position_.pieces(Us, rook));
    count_pieces_of<Us, queen>(mobility_area, 0);

    const Bitboard bishops = position_.pieces(Us, bishop);
    if ((bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0)
      add<Us>(Weights::bishop_pair);
    add<Us>(Weights::pawns_on_bishops_colour,
            count(bishops & dark_squares) * count(own_pawns & dark_squares) +
                count(bishops & ~dark_squares) * count(own_pawns & ~dark_squares));
    const Bitboard knights = position_.pieces(Us, knight);
    add<Us>(Weights::minor_behind_pawn,
            count((bishops | knights) & advanced(them, position_.pieces(pawn))));
    const Bitboard outposts = attacks_[Us].by[pawn] & ~beside(front_span(them, enemy_pawns));
    add<Us>(Weights::knight_outpost, count(knights & outposts));
    for (const Square square : Squares(position_.pieces(Us, rook))) {
      const Bitboard file = file_mask(file_of(square));
      if ((file & own_pawns) != 0) continue;
      add<Us>((file & enemy_pawns) == 0 ? Weights::rook_open : Weights::rook_half_open);
    }
  }

  /// The pieces attack through those in `transparent` (x-rays).
  template <Colour Us, Piece Kind>
  void count_pieces_of(Bitboard mobility_area, Bitboard transparent) {
    constexpr int kind = Kind - knight;
    const Bitboard ring = attacks_[opposite(Us)].by[king];
    for (const Square square : Squares(position_.pieces(Us, Kind))) {
      const Bitboard attacks = attacks_of(Kind, square, position_.occupied() & ~transparent);
      attacks_[Us].add(Kind, attacks);
      add<Us>(Weights::material + int{Kind});
      place<Us>(Kind, square);
      add<Us>(Weights::mobility + kind * Weights::mobility_steps + count(attacks & mobility_area));
      if ((attacks & ring) == 0) continue;
      add<Us>(Weights::ring_attacks + kind, count(attacks & ring));
      ++king_attackers_[Us];
    }
  }

  template <Colour Us>
  void pawns() {
    constexpr Colour them = opposite(Us);
    const Bitboard own = position_.pieces(Us, pawn);
    const Bitboard enemy_span = front_span(them, position_.pieces(them, pawn));
    const Bitboard path = front_span(Us, own);
    const Bitboard behind = front_span(them, own);
    add<Us>(Weights::material + int{pawn}, count(own));
    for (const Square square : Squares(own)) place<Us>(pawn, square);
    add_by_rank<Us>(Weights::pawn_phalanx, own & eastward(own));
    add_by_rank<Us>(Weights::pawn_supported, own & attacks_[Us].by[pawn]);
    add<Us>(Weights::pawn_isolated, count(own & ~beside(own | path | behind)));
    add<Us>(Weights::pawn_doubled, count(own & behind));
    add<Us>(Weights::pawn_backward,
            count(advanced(Us, own) & attacks_[them].by[pawn] & ~beside(path)));
    for (const Square square : Squares(own & ~(enemy_span | beside(enemy_span) | behind))) {
      passer<Us>(square);
    }
  }

  template <Colour Us>
  void passer(Square square) {
    constexpr Colour them = opposite(Us);
    const int rank = rank_of(relative_square(Us, square));
    const Square stop = square + forward(Us);
    const Bitboard path = front_span(Us, square_bit(square));
    add<Us>(Weights::passer + rank);
    add<Us>(Weights::passer_own_king_distance + rank, distance(position_.king_of(Us), stop));
    add<Us>(Weights::passer_enemy_king_distance + rank, distance(position_.king_of(them), stop));
    if (contains(position_.occupied(), stop)) return add<Us>(Weights::passer_blocked + rank);
    if (!contains(attacks_[them].once, stop)) add<Us>(Weights::passer_safe_step + rank);
    if ((path & (attacks_[them].once | position_.pieces(them))) == 0)
      add<Us>(Weights::passer_clear_path + rank);

    const Square goal = relative_square(Us, square_at(file_of(square), 7));
    const int chase =
        distance(position_.king_of(them), goal) - (position_.to_move() == them ? 1 : 0);
    if (position_.minors_and_majors(them) == 0 && chase > std::min(7 - rank, 5))
      add<Us>(Weights::pawn_unstoppable);
  }

  template <Colour Us>
  void shelter() {
    constexpr Colour them = opposite(Us);
    const Square king_square = position_.king_of(Us);
    place<Us>(king, king_square);
    if ((position_.castling_rooks() & position_.pieces(Us)) != 0) add<Us>(Weights::castling_right);
    const Bitboard in_front = ~front_span(them, rank_mask(white, rank_of(king_square)));
    const auto nearest_rank = [](Bitboard pawns) {
      if (pawns == 0) return 0;
      return rank_of(relative_square(Us, Us == white ? lowest(pawns) : highest(pawns)));
    };
    const int middle = std::clamp(file_of(king_square), 1, 6);
    for (int file = middle - 1; file <= middle + 1; ++file) {
      const Bitboard pawns = position_.pieces(pawn) & file_mask(file) & in_front;
      add<Us>(Weights::shelter + (file == file_of(king_square) ? 0 : 8) +
              nearest_rank(pawns & position_.pieces(Us)));
      add<Us>(Weights::storm + nearest_rank(pawns & position_.pieces(them)));
    }
  }

  template <Colour Us>
  void king_attack() {
    constexpr Colour them = opposite(Us);
    const AttackMap& ours = attacks_[Us];
    const AttackMap& theirs = attacks_[them];
    const Square target = position_.king_of(them);
    const Bitboard diagonals = bishop_attacks(target, position_.occupied());
    const Bitboard straights = rook_attacks(target, position_.occupied());
    const Bitboard weak =
        ours.once & ~theirs.twice & (~theirs.once | theirs.by[king] | theirs.by[queen]);
    const Bitboard safe = ~position_.pieces(Us) & (~theirs.once | (weak & ours.twice));
    const std::array checks{knight_attacks(target), diagonals, straights, diagonals | straights};
    for (int kind = 0; kind < 4; ++kind) {
      if ((checks[kind] & ours.by[knight + kind] & safe) != 0) add<Us>(Weights::safe_checks + kind);
    }
    const bool has_queen = position_.pieces(Us, queen) != 0;
    add<Us>(Weights::king_attackers + (has_queen ? Weights::max_king_attackers + 1 : 0) +
            std::min(king_attackers_[Us], Weights::max_king_attackers));
    if (!has_queen) return;
    add<Us>(Weights::weak_ring_squares, count(weak & theirs.by[king]));
    add<Us>(Weights::king_exposure, count((diagonals | straights) & ~position_.pieces(them)));
  }

  template <Colour Us>
  void threats() {
    constexpr Colour them = opposite(Us);
    const AttackMap& ours = attacks_[Us];
    const Bitboard victims = position_.pieces(them) & ~position_.pieces(king);
    const auto add_each = [&](int weight, Bitboard attacks) {
      for (const Square square : Squares(attacks & victims)) add<Us>(weight + position_.at(square));
    };
    const Bitboard loose = ~attacks_[them].by[pawn] | position_.straight_sliders();
    add_each(Weights::pawn_threats, ours.by[pawn]);
    add_each(Weights::minor_threats, (ours.by[knight] | ours.by[bishop]) & loose);
    add_each(Weights::rook_threats, ours.by[rook] & loose);
    add_each(Weights::hanging, ours.once & ~attacks_[them].once);
    const Bitboard pushes = advanced(Us, position_.pieces(Us, pawn)) & ~position_.occupied() &
                            ~attacks_[them].by[pawn] & (ours.once | ~attacks_[them].once);
    add<Us>(Weights::push_threats,
            count(pawn_attacks(Us, pushes) & position_.minors_and_majors(them)));
  }

  const Position& position_;
  OnFeature& on_feature_;
  std::array<AttackMap, 2> attacks_{};
  std::array<int, 2> king_attackers_{};
};

}  // namespace ply::chess
