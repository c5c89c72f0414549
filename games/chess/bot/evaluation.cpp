#include "games/chess/bot/evaluation.hpp"

#include <cstdlib>

#include "engine/search/vectors.hpp"
#include "games/chess/bot/features.hpp"
#include "games/chess/bot/known_endings.hpp"

namespace ply::chess {
namespace {

/// The material is counted in pawns.
int non_pawn_material(const Position& position, Colour colour) {
  const Bitboard minors = position.pieces(colour, knight) | position.pieces(colour, bishop);
  return 3 * count(minors) + 5 * count(position.pieces(colour, rook)) +
         9 * count(position.pieces(colour, queen));
}

bool can_mop_up(const Position& position, Colour strong_side) {
  if (has_several(position.pieces(opposite(strong_side)))) return false;
  const Bitboard bishops = position.pieces(bishop);
  const bool has_both_bishops = (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
  return position.straight_sliders() != 0 || has_both_bishops ||
         (bishops != 0 && position.pieces(knight) != 0);
}

/// A lone king must be driven to the edge, or to the bishop's corner, with the other king near.
Score mop_up_score(const Position& position, Colour strong_side) {
  constexpr Score sure_win = 2'000;
  const Square lone_king = position.king_of(opposite(strong_side));
  const Square own = position.king_of(strong_side);
  const int file = file_of(lone_king);
  const int rank = rank_of(lone_king);
  int cornering = 10 * (std::abs(2 * file - 7) + std::abs(2 * rank - 7));
  if (position.straight_sliders() == 0 && count(position.pieces(bishop)) == 1) {
    const bool is_dark = (position.pieces(bishop) & dark_squares) != 0;
    cornering = cornering / 4 + 50 * std::abs(is_dark ? 7 - file - rank : file - rank);
  }
  const int gap = std::abs(file - file_of(own)) + std::abs(rank - rank_of(own));
  return sure_win +
         100 * (non_pawn_material(position, strong_side) + count(position.pieces(pawn))) +
         cornering - 12 * gap;
}

}  // namespace

bool is_rook_pawn_draw(const Position& position, Colour strong_side) {
  const Bitboard pawns = position.pieces(strong_side, pawn);
  if ((pawns & ~file_a) != 0 && (pawns & ~file_h) != 0) return false;
  const Square corner = relative_square(strong_side, square_at(file_of(lowest(pawns)), 7));
  const Bitboard other_colour = contains(dark_squares, corner) ? ~dark_squares : dark_squares;
  return (position.minors_and_majors(strong_side) & ~(position.pieces(bishop) & other_colour)) ==
             0 &&
         distance(position.king_of(opposite(strong_side)), corner) <= 1;
}

int phase_of(const Position& position) {
  return std::min(full_phase, count(position.pieces(knight) | position.pieces(bishop)) +
                                  2 * count(position.pieces(rook)) +
                                  4 * count(position.pieces(queen)));
}

int scale_factor(const Position& position, Colour strong_side) {
  const int pawns = count(position.pieces(strong_side, pawn));
  const int strength = non_pawn_material(position, strong_side);
  const int lead = strength - non_pawn_material(position, opposite(strong_side));
  if (pawns == 0) {
    const bool has_only_knights = strength == 6 && position.pieces(strong_side, bishop) == 0;
    if (strength < 5 || has_only_knights) return 0;
    return lead > 3 ? full_scale : full_scale / 6;
  }
  if (strength <= 3 && is_rook_pawn_draw(position, strong_side)) return 2;
  const Bitboard bishops = position.pieces(bishop);
  const bool has_opposite_bishops = count(bishops) == 2 && count(bishops & dark_squares) == 1 &&
                                    count(bishops & position.pieces(white)) == 1;
  if (has_opposite_bishops && strength == 3 && lead == 0) return 16 + 4 * pawns;
  return lead > 3 ? full_scale : std::min(full_scale, 40 + 5 * pawns);
}

bool is_mop_up(const Position& position) {
  return can_mop_up(position, white) || can_mop_up(position, black);
}

const EvalModel& EvalModel::built_in() {
  constexpr std::string_view weights =
#include "games/chess/data/weights.txt.inc"
      ;
  constexpr std::string_view network =
#include "games/chess/data/network.txt.inc"
      ;
  static const EvalModel model{Weights::parse(weights).value(), Net::parse(network).value()};
  return model;
}

ClassicalScore classical_score(const Position& position, const Weights& weights) {
  Tapered sum;
  auto weigh = [&](int weight, int times) {
    sum.opening += times * weights.values[weight].opening;
    sum.ending += times * weights.values[weight].ending;
  };
  Features(position, weigh).count_all();
  const int phase = phase_of(position);
  const int scale = scale_factor(position, sum.ending > 0 ? white : black);
  const int ending = sum.ending * scale / full_scale;
  const Score to_white = (sum.opening * phase + ending * (full_phase - phase)) / full_phase;
  return {position.to_move() == white ? to_white : -to_white, scale};
}

Score Evaluator::operator()(const Position& position) {
  if (can_mop_up(position, position.to_move())) return mop_up_score(position, position.to_move());
  if (can_mop_up(position, position.opponent()))
    return -mop_up_score(position, position.opponent());
  const Score score = vectorised([&] {
    const auto [value, scale] = classical_score(position, weights_);
    const int network_score = network_.logit(position) * centipawns_per_logit / logit_unit;
    const int trust = std::min(scale, min_trusted_scale);
    return std::clamp(value + network_score * trust / min_trusted_scale, -max_estimate / 2,
                      max_estimate / 2);
  });
  return knows_endings_ ? with_known_endings(position, score) : score;
}

}  // namespace ply::chess
