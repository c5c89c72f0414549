#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/search/score.hpp"
#include "games/chess/board/position.hpp"

namespace ply::chess {

/// Records by how much searches have found the static evaluation to be wrong in similar positions:
/// those with the same pawns, with the same other pieces of one side, or after the same two moves.
class CorrectionHistory {
 public:
  /// The indices of a position's four entries.
  using Slots = std::array<std::uint32_t, 4>;

  /// `previous` is any number that identifies the last two moves.
  static Slots slots_of(const Position& position, std::uint64_t previous) {
    const auto all_but_pawns = [&](Colour colour) {
      return position.pieces(colour) & ~position.pieces(pawn);
    };
    const std::array<std::uint64_t, 4> keys{
        position.pieces(white, pawn) + multiplier * position.pieces(black, pawn),
        all_but_pawns(white), all_but_pawns(black), previous};
    Slots slots{};
    for (unsigned kind = 0; kind < slots.size(); ++kind) {
      const std::uint64_t folded = keys[kind] ^ (keys[kind] >> 32U);
      const auto hash = static_cast<std::uint32_t>((folded * multiplier) >> (64 - hash_bits));
      slots[kind] = (((kind << hash_bits) + hash) << 1U) + position.to_move();
    }
    return slots;
  }

  Score of(const Slots& slots) const {
    int sum = 0;
    for (const std::uint32_t slot : slots) sum += entries_[slot];
    return sum / per_centipawn;
  }

  /// `error` is the score of a search minus the corrected evaluation.
  void learn(const Slots& slots, Score error, int depth) {
    const int bonus = std::clamp(error * depth / 6, -max_entry / 4, max_entry / 4);
    for (const std::uint32_t slot : slots) {
      std::int16_t& entry = entries_[slot];
      entry = static_cast<std::int16_t>(entry + bonus - entry * std::abs(bonus) / max_entry);
    }
  }

 private:
  static constexpr std::uint64_t multiplier = 0x9E37'79B9'7F4A'7C15;
  static constexpr unsigned hash_bits = 13;
  static constexpr int max_entry = 1'024;
  static constexpr int per_centipawn = 20;

  std::vector<std::int16_t> entries_ = std::vector<std::int16_t>((4 * 2) << hash_bits);
};

}  // namespace ply::chess
