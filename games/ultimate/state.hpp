#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "engine/core/turn.hpp"
#include "games/kit/marks.hpp"
#include "games/ultimate/bitboard.hpp"
#include "games/ultimate/squares.hpp"

namespace ply::ultimate {

using kit::opponent;

struct Forfeit {
  std::uint8_t seat = 0;
  Cause cause = Cause::resigned;

  bool operator==(const Forfeit&) const = default;
};

struct State {
  std::array<std::array<Bitboard, 9>, 2> marks{};  ///< By seat, then by small board.
  std::array<Bitboard, 2> won{};                   ///< The small boards of each seat.
  Bitboard open = all_places;                      ///< The boards that are neither won nor full.
  Bitboard playable =
      all_places;  ///< The boards that the next move may be in; none once it is over.
  Seat to_move = 0;
  std::optional<Move> last{};
  std::optional<Forfeit> forfeited{};

  bool operator==(const State&) const = default;

  Bitboard empty_cells(int board) const { return all_but(marks[0][board] | marks[1][board]); }

  /// The empty cells with which `seat` would win an open `board`.
  Bitboard cells_to_win(Seat seat, int board) const {
    return patterns[marks[seat][board]].completing & empty_cells(board);
  }

  Bitboard winning_cells(int board) const { return cells_to_win(to_move, board); }

  /// True if the side to move can complete a line of small boards.
  bool can_win_at_once() const {
    const Bitboard deciding = patterns[won[to_move]].completing & playable;
    return deciding != 0 && std::ranges::any_of(places_of(deciding), [&](int board) {
             return winning_cells(board) != 0;
           });
  }

  /// Closes a board if the marks of `seat` have won it or it is full.
  void close_if_decided(int board, Seat seat) {
    const bool is_won = has_line(marks[seat][board]);
    if (is_won) won[seat] |= only(board);
    if (is_won || empty_cells(board) == 0) open &= all_but(only(board));
  }

  /// Sends the next move to `board`, or to any open board if that one is closed.
  void send_to(int board) { playable = contains(open, board) ? only(board) : open; }

  /// Makes a legal move for the side to move.
  void play(Move move) {
    marks[to_move][move.board] |= only(move.cell);
    close_if_decided(move.board, to_move);
    send_to(move.cell);
    if (has_line(won[to_move])) playable = 0;
    last = move;
    to_move = opponent(to_move);
  }
};

}  // namespace ply::ultimate
