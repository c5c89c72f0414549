#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/alpha_beta.hpp"
#include "games/four-in-a-row/bot/bitboard.hpp"

namespace ply::four_in_a_row {

/// How a level sees positions.
struct Eyesight {
  int depth = 1;            ///< Plies searched. The judge sees a win or a double threat beyond.
  int error = 0;            ///< The most by which it misjudges a position.
  bool knows_rows = false;  ///< Whether it knows on which rows a threat wins the endgame.
};

/// Estimates a position by the lines that each side can still fill, and by their threats.
template <class Bits>
class Evaluator {
 public:
  /// The `seed` fixes how each position is misjudged.
  Evaluator(const Rules& rules, Eyesight eyesight, std::uint64_t seed)
      : board_(rules), eyesight_(eyesight), seed_(seed) {}

  StaticEvaluation evaluate(const State& state) const {
    const Position<Bits> position = board_.position(state);
    const Bits my_threats = board_.threats(position.mine, position.taken());
    if ((my_threats & board_.playable(position)) != 0) {
      return {.at_least = win_in(1), .at_most = win_in(1)};
    }
    const Bits their_threats = board_.threats(position.theirs, position.taken());
    if (board_.safe_moves(position, their_threats) == 0) {
      return {.at_least = loss_in(2), .at_most = loss_in(2)};
    }

    const std::uint64_t key = digest(board_.key(position));
    const int error = Random(key ^ seed_).below(2 * eyesight_.error + 1) - eyesight_.error;
    const Bits my_rows =
        position.empty_squares % 2 == 1 ? board_.reply_rows() : ~board_.reply_rows();
    const Bits lasting = ~board_.playable(position);
    const int mine = lines_worth(position.mine, position.theirs) +
                     threats_worth(my_threats & lasting, their_threats, my_rows);
    const int theirs = lines_worth(position.theirs, position.mine) +
                       threats_worth(their_threats & lasting, my_threats, ~my_rows);
    return {.key = key, .estimate = mine - theirs + error};
  }

  /// Wins, or else the moves that do not lose at once, or else blocks; from the centre outwards.
  void order(const State& state, std::vector<Move>& moves) const {
    const Position<Bits> position = board_.position(state);
    const Bits playable = board_.playable(position);
    const Bits their_threats = board_.threats(position.theirs, position.taken());
    Bits squares = playable & board_.threats(position.mine, position.taken());
    if (squares == 0) squares = board_.safe_moves(position, their_threats);
    if (squares == 0) squares = playable & their_threats;
    if (squares == 0) squares = playable;

    moves.clear();
    for (int rank = 0; rank < board_.width(); ++rank) {
      const int column = board_.central_column(rank);
      if ((squares & board_.column(column)) != 0) moves.push_back({column});
    }
  }

 private:
  static constexpr int started_line_worth = 2;
  static constexpr int half_line_worth = 4;
  static constexpr int threat_worth = 12;
  static constexpr int own_row_worth = 36;

  int lines_worth(Bits discs, Bits blockers) const {
    int worth = 0;
    for (const int step : board_.steps()) {
      // An upright line is worth little, since the opponent can block it whenever it likes.
      if (step == 1) continue;
      const Bits open = board_.line_starts(board_.all() & ~blockers, step);
      // By the first square of a line: whether it holds one disc or more, and two or more.
      const Bits one_of_pair = discs | (discs >> step);
      const Bits both_of_pair = discs & (discs >> step);
      const Bits one = one_of_pair | (one_of_pair >> (2 * step));
      const Bits two =
          both_of_pair | (both_of_pair >> (2 * step)) | (one_of_pair & (one_of_pair >> (2 * step)));
      worth += started_line_worth * count(open & one) + half_line_worth * count(open & two);
    }
    return worth;
  }

  /// When the frame fills up, a side gets the squares of its `own_rows`.
  int threats_worth(Bits threats, Bits rival_threats, Bits own_rows) const {
    if (!eyesight_.knows_rows) return threat_worth * count(threats);
    const Bits live = threats & ~(rival_threats << 1U);
    const Bits reachable = board_.below(rival_threats & ~own_rows);
    return threat_worth * count(live) + own_row_worth * count(live & own_rows & reachable);
  }

  Bitboard<Bits> board_;
  Eyesight eyesight_;
  std::uint64_t seed_;
};

}  // namespace ply::four_in_a_row
