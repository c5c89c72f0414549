#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"

namespace ply::chess {

/// By how much searches have found the evaluation to be wrong in like positions: those with the
/// same pawns, with the same officers of one side, or after the same two moves.
class Corrections {
 public:
  /// Where a position's figures are kept.
  using Places = std::array<std::uint32_t, 4>;

  /// `lead` is any number that stands for the last two moves.
  static Places places_of(const Position& position, std::uint64_t lead) {
    const auto all_but_pawns = [&](Colour colour) {
      return position.men(colour) & ~position.men(pawn);
    };
    const std::array<std::uint64_t, 4> traits{
        position.men(white, pawn) + spread * position.men(black, pawn), all_but_pawns(white),
        all_but_pawns(black), lead};
    Places places{};
    for (unsigned kind = 0; kind < places.size(); ++kind) {
      const std::uint64_t folded = traits[kind] ^ (traits[kind] >> 32U);
      const auto digest = static_cast<std::uint32_t>((folded * spread) >> (64 - digest_bits));
      places[kind] = (((kind << digest_bits) + digest) << 1U) + position.to_move();
    }
    return places;
  }

  Score of(const Places& places) const {
    int sum = 0;
    for (const std::uint32_t place : places) sum += figures_[place];
    return sum / per_centipawn;
  }

  /// `error` is the score of a search less the corrected evaluation.
  void learn(const Places& places, Score error, int depth) {
    const int bonus = std::clamp(error * depth / 6, -most / 4, most / 4);
    for (const std::uint32_t place : places) {
      std::int16_t& figure = figures_[place];
      figure = static_cast<std::int16_t>(figure + bonus - figure * std::abs(bonus) / most);
    }
  }

 private:
  static constexpr std::uint64_t spread = 0x9E37'79B9'7F4A'7C15;
  static constexpr unsigned digest_bits = 13;
  static constexpr int most = 1'024;
  static constexpr int per_centipawn = 20;

  std::vector<std::int16_t> figures_ = std::vector<std::int16_t>((4 * 2) << digest_bits);
};

}  // namespace ply::chess
