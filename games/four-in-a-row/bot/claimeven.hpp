#pragma once

#include <optional>

#include "games/four-in-a-row/bot/bitboard.hpp"

// The claimeven strategy: the opponent answers each disc with one on top of it, and so gets every
// second square. A column whose next square is one of the opponent's has no such answer, so those
// columns are paired: a disc in one is answered in the other. This decides who gets which squares
// without a search. If the side to move gets no line from its squares, it cannot win.

namespace ply::four_in_a_row {

/// The exact score of a win by a disc that is dropped while `empty_squares` are left: one more than
/// the turns that the winner would still have had.
constexpr int win_score(int empty_squares) {
  return (empty_squares + 1) / 2;
}

/// An upper bound of the score of the side to move if the opponent claims the squares of `replies`,
/// or nothing if the side to move may still win. An even number of `replies` must be playable.
template <class Bits>
std::optional<int> score_against_replies(const Bitboard<Bits>& board,
                                         const Position<Bits>& position, Bits their_threats,
                                         Bits replies) {
  // Either of two paired squares may go to the side to move, so it is credited with both.
  const Bits claimed = replies & ~position.taken() & ~board.playable(position);
  const Bits theirs = position.theirs | claimed;
  // The game ends at a threat that the opponent is sure to get.
  const Bits reachable = board.below(their_threats & claimed);
  const Bits mine = reachable & ~theirs;

  bool is_lost = false;
  for (const int step : board.steps()) {
    const Bits their_lines = board.line_starts(theirs, step);
    // A line that lies straight above one of the opponent's would be finished too late.
    if ((board.line_starts(mine, step) & board.below(their_lines)) != 0) return std::nullopt;
    is_lost |= their_lines != 0;
  }
  if (!is_lost) return 0;
  const int never_filled = count(board.all() & ~reachable);
  return never_filled > 0 ? -win_score(never_filled) : -1;
}

/// The upper bound that claimeven proves for the score of the side to move, if there is one. It is
/// never above a draw.
template <class Bits>
std::optional<int> claimeven_bound(const Bitboard<Bits>& board, const Position<Bits>& position,
                                   Bits their_threats) {
  if (position.empty_squares % 2 == 0) {
    return score_against_replies(board, position, their_threats, board.reply_rows());
  }
  // An odd square is left over, so the opponent needs a column that will never be filled. That is a
  // column where it has a threat on the other rows, and there it claims those rows instead.
  const Bits anchors = their_threats & ~board.reply_rows() & ~board.playable(position);
  for (int index = 0; anchors != 0 && index < board.width(); ++index) {
    if ((anchors & board.column(index)) == 0) continue;
    const Bits replies = board.reply_rows() ^ board.column(index);
    if (const auto limit = score_against_replies(board, position, their_threats, replies)) {
      return limit;
    }
  }
  return std::nullopt;
}

}  // namespace ply::four_in_a_row
