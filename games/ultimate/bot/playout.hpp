#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/random.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// Finishes a game at random, except that neither side misses a move that completes a line of
/// small boards.
class Playout {
 public:
  explicit Playout(const Rules& rules) : rules_(rules) {}

  std::optional<Seat> operator()(State state, Random& random) const {
    while (state.playable != 0) {
      if (state.can_win_at_once()) return state.to_move;
      const std::uint64_t bits = random.next();
      const auto board = any_of(state.playable, static_cast<std::uint32_t>(bits));
      state.play({board, any_of(state.empty_cells(board), bits >> 32U)});
    }
    return rules_.winner(state);
  }

 private:
  /// Scales 32 random bits, because a division would take longer than the rest of a move.
  static std::uint8_t any_of(Nine set, std::uint64_t bits) {
    const auto places = places_of(set);
    return places[(bits * places.size()) >> 32U];
  }

  const Rules& rules_;
};

}  // namespace ply::ultimate
