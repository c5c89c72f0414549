#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// An index for a moving piece, its colour and its target square. 0 stands for no move.
using PieceTo = int;
inline constexpr int piece_to_count = (2 * piece_kinds + 1) * square_count;

inline PieceTo piece_to_of(const Position& position, BoardMove move) {
  return (1 + 2 * position.at(move.from()) + position.to_move()) * square_count + move.to();
}

inline bool is_quiet(const Position& position, BoardMove move) {
  return position.victim(move) == no_piece && move.promoted() != queen;
}

/// The two moves that led to a position, the later one first.
using PreviousMoves = std::array<PieceTo, 2>;

/// The history heuristic: how well each move has done elsewhere in the tree. It has butterfly,
/// continuation and capture tables.
class History {
 public:
  int of(const Position& position, BoardMove move, const PreviousMoves& previous) const {
    if (is_quiet(position, move)) return of_quiet(position, move, previous);
    return captures_[position.victim(move)][piece_to_of(position, move)];
  }

  int of_quiet(const Position& position, BoardMove move, const PreviousMoves& previous) const {
    const PieceTo piece_to = piece_to_of(position, move);
    return quiets_[position.to_move()][move.from()][move.to()] +
           continuations_[previous[0]][piece_to] + continuations_[previous[1]][piece_to];
  }

  void update(const Position& position, BoardMove move, const PreviousMoves& previous, int bonus) {
    const PieceTo piece_to = piece_to_of(position, move);
    if (!is_quiet(position, move))
      return update_entry(captures_[position.victim(move)][piece_to], bonus);
    update_entry(quiets_[position.to_move()][move.from()][move.to()], bonus);
    for (const PieceTo earlier : previous) update_entry(continuations_[earlier][piece_to], bonus);
  }

 private:
  using ByPieceTo = std::array<std::int16_t, piece_to_count>;
  static constexpr int max_entry = 16'384;

  /// The nearer an entry is to its bound, the less it moves towards that bound.
  static void update_entry(std::int16_t& entry, int bonus) {
    entry = static_cast<std::int16_t>(entry + bonus - entry * std::abs(bonus) / max_entry);
  }

  std::array<std::array<std::array<std::int16_t, square_count>, square_count>, 2> quiets_{};
  std::array<ByPieceTo, piece_kinds + 1> captures_{};
  std::vector<ByPieceTo> continuations_{piece_to_count};
};

}  // namespace ply::chess
