#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/random.hpp"
#include "games/ultimate/rules.hpp"

namespace ply::ultimate {

/// Finishes a game at random, except that neither side misses a move that completes a line of
/// small boards.
///
/// Each move depends on the one before, so the speed depends on how soon a cell is known once its
/// board is. Every board therefore has a list of its empty cells, from which one look-up draws.
class Playout {
 public:
  explicit Playout(const Rules& rules) : rules_(rules) {}

  std::optional<Seat> operator()(State state, Random& shared_random) const {
    // A local copy of the generator can stay in a register.
    Random random = shared_random;
    const bool wins_at_once = play_out(state, random);
    shared_random = random;
    return wins_at_once ? state.to_move : rules_.winner(state);
  }

 private:
  /// Scales 32 random bits, because a division would take longer than the rest of a move.
  static unsigned below(unsigned bound, std::uint32_t bits) {
    return static_cast<unsigned>((std::uint64_t{bits} * bound) >> 32U);
  }

  static unsigned any_of(Bitboard set, std::uint32_t bits) {
    return patterns[set].places[below(patterns[set].size, bits)];
  }

  /// Plays until no board is open or the side to move can win at once. Returns true in the second
  /// case.
  static bool play_out(State& state, Random& random) {
    if (state.playable == 0) return false;
    std::array<Pattern, 9> empty_lists;
    for (int board = 0; board < 9; ++board) empty_lists[board] = patterns[state.empty_cells(board)];

    unsigned board = any_of(state.playable, static_cast<std::uint32_t>(random.next()));
    while (!state.can_win_at_once()) {
      const std::uint64_t bits = random.next();
      Pattern& empty_list = empty_lists[board];
      const unsigned drawn = below(empty_list.size, bits >> 32U);
      const std::uint8_t cell = empty_list.places[drawn];
      empty_list.places[drawn] = empty_list.places[--empty_list.size];

      const Seat seat = state.to_move;
      // This uses the marks from before the move, so that the look-up need not wait for the cell.
      const bool is_won = contains(patterns[state.marks[seat][board]].completing, cell);
      state.marks[seat][board] |= only(cell);
      state.won[seat] |= is_won << board;
      state.open ^= (is_won | (empty_list.size == 0)) << board;
      state.to_move = opponent(seat);

      if (contains(state.open, cell)) [[likely]] {
        state.playable = only(cell);
        board = cell;
      } else {
        if (state.open == 0) return false;
        state.playable = state.open;
        board = any_of(state.open, static_cast<std::uint32_t>(bits));
      }
    }
    return true;
  }

  const Rules& rules_;
};

}  // namespace ply::ultimate
