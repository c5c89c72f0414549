#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "games/chess/board/position.hpp"

namespace ply::chess {

/// A man of either colour and where it goes, as an index. 0 stands for no move.
using Arrival = int;
inline constexpr int arrival_count = (2 * piece_kinds + 1) * square_count;

inline Arrival arrival_of(const Position& position, BoardMove move) {
  return (1 + 2 * position.at(move.from()) + position.to_move()) * square_count + move.to();
}

inline bool is_quiet(const Position& position, BoardMove move) {
  return position.victim(move) == no_piece && move.promoted() != queen;
}

/// The two moves that led to a position, the later first.
using Lead = std::array<Arrival, 2>;

/// How well moves have done elsewhere in the tree.
class History {
 public:
  int of(const Position& position, BoardMove move, const Lead& lead) const {
    if (is_quiet(position, move)) return of_quiet(position, move, lead);
    return captures_[position.victim(move)][arrival_of(position, move)];
  }

  int of_quiet(const Position& position, BoardMove move, const Lead& lead) const {
    const Arrival arrival = arrival_of(position, move);
    return quiets_[position.to_move()][move.from()][move.to()] + sequels_[lead[0]][arrival] +
           sequels_[lead[1]][arrival];
  }

  void reward(const Position& position, BoardMove move, const Lead& lead, int bonus) {
    const Arrival arrival = arrival_of(position, move);
    if (!is_quiet(position, move)) return nudge(captures_[position.victim(move)][arrival], bonus);
    nudge(quiets_[position.to_move()][move.from()][move.to()], bonus);
    for (const Arrival earlier : lead) nudge(sequels_[earlier][arrival], bonus);
  }

 private:
  using ByArrival = std::array<std::int16_t, arrival_count>;
  static constexpr int most = 16'384;

  /// The nearer a figure is to its bound, the less it moves that way.
  static void nudge(std::int16_t& figure, int bonus) {
    figure = static_cast<std::int16_t>(figure + bonus - figure * std::abs(bonus) / most);
  }

  std::array<std::array<std::array<std::int16_t, square_count>, square_count>, 2> quiets_{};
  std::array<ByArrival, piece_kinds + 1> captures_{};
  std::vector<ByArrival> sequels_{arrival_count};
};

}  // namespace ply::chess
