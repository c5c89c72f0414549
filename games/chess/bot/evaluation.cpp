#include "games/chess/bot/evaluation.hpp"

#include <cstdlib>

#include "engine/search/vectors.hpp"
#include "games/chess/bot/features.hpp"

namespace ply::chess {
namespace {

/// Of the officers, in pawns.
int strength_of(const Position& position, Colour colour) {
  const Bitboard minors = position.men(colour, knight) | position.men(colour, bishop);
  return 3 * count(minors) + 5 * count(position.men(colour, rook)) +
         9 * count(position.men(colour, queen));
}

bool can_hunt(const Position& position, Colour hunter) {
  if (has_several(position.men(opposite(hunter)))) return false;
  const Bitboard bishops = position.men(bishop);
  const bool has_both_bishops = (bishops & dark_squares) != 0 && (bishops & ~dark_squares) != 0;
  return position.straight_sliders() != 0 || has_both_bishops ||
         (bishops != 0 && position.men(knight) != 0);
}

/// A lone king must be driven to the edge, or to the bishop's corner, with the other king near.
Score worth_of_hunt(const Position& position, Colour hunter) {
  constexpr Score sure_win = 2'000;
  const Square prey = position.king_of(opposite(hunter));
  const Square own = position.king_of(hunter);
  const int file = file_of(prey);
  const int rank = rank_of(prey);
  int cornering = 10 * (std::abs(2 * file - 7) + std::abs(2 * rank - 7));
  if (position.straight_sliders() == 0 && count(position.men(bishop)) == 1) {
    const bool is_dark = (position.men(bishop) & dark_squares) != 0;
    cornering = cornering / 4 + 50 * std::abs(is_dark ? 7 - file - rank : file - rank);
  }
  const int gap = std::abs(file - file_of(own)) + std::abs(rank - rank_of(own));
  return sure_win + 100 * (strength_of(position, hunter) + count(position.men(pawn))) + cornering -
         12 * gap;
}

/// A rook's pawn cannot drive a king out of a corner that no bishop covers.
bool is_cornered_in_vain(const Position& position, Colour leader) {
  const Bitboard pawns = position.men(leader, pawn);
  if ((pawns & ~file_a) != 0 && (pawns & ~file_h) != 0) return false;
  const Square corner = seen_by(leader, square_at(file_of(lowest(pawns)), 7));
  const Bitboard other_colour = contains(dark_squares, corner) ? ~dark_squares : dark_squares;
  return (position.officers(leader) & ~(position.men(bishop) & other_colour)) == 0 &&
         distance(position.king_of(opposite(leader)), corner) <= 1;
}

}  // namespace

int phase_of(const Position& position) {
  return std::min(full_phase, count(position.men(knight) | position.men(bishop)) +
                                  2 * count(position.men(rook)) + 4 * count(position.men(queen)));
}

int winnability(const Position& position, Colour leader) {
  const int pawns = count(position.men(leader, pawn));
  const int strength = strength_of(position, leader);
  const int lead = strength - strength_of(position, opposite(leader));
  if (pawns == 0) {
    const bool has_only_knights = strength == 6 && position.men(leader, bishop) == 0;
    if (strength < 5 || has_only_knights) return 0;
    return lead > 3 ? full_scale : full_scale / 6;
  }
  if (strength <= 3 && is_cornered_in_vain(position, leader)) return 2;
  const Bitboard bishops = position.men(bishop);
  const bool are_bishops_unlike = count(bishops) == 2 && count(bishops & dark_squares) == 1 &&
                                  count(bishops & position.men(white)) == 1;
  if (are_bishops_unlike && strength == 3 && lead == 0) return 16 + 4 * pawns;
  return lead > 3 ? full_scale : std::min(full_scale, 40 + 5 * pawns);
}

bool is_king_hunt(const Position& position) {
  return can_hunt(position, white) || can_hunt(position, black);
}

const Knowledge& Knowledge::shipped() {
  constexpr std::string_view weights =
#include "games/chess/data/weights.txt.inc"
      ;
  constexpr std::string_view network =
#include "games/chess/data/network.txt.inc"
      ;
  static const Knowledge knowledge{Weights::parse(weights).value(), Net::parse(network).value()};
  return knowledge;
}

Terms terms_of(const Position& position, const Weights& weights) {
  Tapered sum;
  auto weigh = [&](int weight, int times) {
    sum.opening += times * weights.values[weight].opening;
    sum.ending += times * weights.values[weight].ending;
  };
  Features(position, weigh).count_all();
  const int phase = phase_of(position);
  const int scale = winnability(position, sum.ending > 0 ? white : black);
  const int ending = sum.ending * scale / full_scale;
  const Score to_white = (sum.opening * phase + ending * (full_phase - phase)) / full_phase;
  return {position.to_move() == white ? to_white : -to_white, scale};
}

Score Evaluator::operator()(const Position& position) {
  if (can_hunt(position, position.to_move())) return worth_of_hunt(position, position.to_move());
  if (can_hunt(position, position.waiting())) return -worth_of_hunt(position, position.waiting());
  return vectorised([&] {
    const auto [worth, scale] = terms_of(position, weights_);
    const int learned = reader_.logit(position) * centipawns_per_logit / logit_unit;
    const int trust = std::min(scale, least_trusted_scale);
    return std::clamp(worth + learned * trust / least_trusted_scale, -max_estimate / 2,
                      max_estimate / 2);
  });
}

}  // namespace ply::chess
