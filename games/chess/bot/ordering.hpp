#pragma once

#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "games/chess/board/generator.hpp"
#include "games/chess/bot/swap_off.hpp"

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

/// The squares from which each kind of man would check the opposing king.
class DirectChecks {
 public:
  explicit DirectChecks(const Position& position) {
    const Square target = position.king_of(position.waiting());
    const Bitboard diagonals = bishop_attacks(target, position.occupied());
    const Bitboard straights = rook_attacks(target, position.occupied());
    squares_ = {pawn_attacks(position.waiting(), only(target)),
                knight_attacks(target),
                diagonals,
                straights,
                diagonals | straights,
                0};
  }

  bool include(const Position& position, BoardMove move) const {
    return contains(squares_[position.at(move.from())], move.to());
  }

 private:
  std::array<Bitboard, piece_kinds> squares_{};
};

/// The two moves that led to a position, the later first.
using Lead = std::array<Arrival, 2>;

/// How well moves have done elsewhere in the tree.
class History {
 public:
  int of(const Position& position, BoardMove move, const Lead& lead) const {
    const Arrival arrival = arrival_of(position, move);
    if (!is_quiet(position, move)) return captures_[position.victim(move)][arrival];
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

/// Hands out moves, the likeliest first: the table's, captures that lose nothing, the killer, quiet
/// moves by their history, and losing captures.
class MovePicker {
 public:
  struct Hints {
    BoardMove remembered{};
    BoardMove killer{};
    Lead lead{};
  };

  MovePicker(const Position& position, const History& history, const Hints& hints,
             bool wants_quiet_moves)
      : position_(position),
        checks_(position),
        moves_(wants_quiet_moves ? legal_moves(position) : forcing_moves(position)) {
    for (int index = 0; index < moves_.size(); ++index) {
      const BoardMove move = moves_[index];
      int priority = history.of(position, move, hints.lead);
      if (move == hints.remembered) {
        priority = remembered;
      } else if (!is_quiet(position, move)) {
        priority = priority / 8 - position.at(move.from()) * 50 + unchecked_capture +
                   16 * (rough_worth[position.victim(move)] + rough_worth[move.promoted()]);
      } else if (move == hints.killer) {
        priority = killer;
      } else if (checks_.include(position, move)) {
        priority += check_bonus;
      }
      priorities_[index] = priority;
    }
  }

  const DirectChecks& checks() const { return checks_; }
  bool has_no_moves() const { return moves_.empty(); }

  /// No move once all have been handed out.
  BoardMove next() {
    while (taken_ < moves_.size()) {
      int best = taken_;
      for (int index = taken_ + 1; index < moves_.size(); ++index) {
        if (priorities_[index] > priorities_[best]) best = index;
      }
      const bool is_unchecked = priorities_[best] > killer && priorities_[best] < remembered;
      if (is_unchecked && !gains_at_least(position_, moves_[best], 0)) {
        priorities_[best] -= 2 * unchecked_capture;
        continue;
      }
      std::swap(moves_[best], moves_[taken_]);
      std::swap(priorities_[best], priorities_[taken_]);
      return moves_[taken_++];
    }
    return {};
  }

  /// Whether the move that was last handed out is a capture that loses material.
  bool is_losing() const { return priorities_[taken_ - 1] < -killer; }

  /// Drops the quiet moves that are left.
  void skip_quiet_moves() {
    for (int index = taken_; index < moves_.size(); ++index) {
      if (std::abs(priorities_[index]) > killer) continue;
      std::swap(moves_[index], moves_[taken_]);
      std::swap(priorities_[index], priorities_[taken_++]);
    }
  }

 private:
  static constexpr int check_bonus = 20'000;
  static constexpr int killer = 100'000;
  static constexpr int unchecked_capture = 200'000;
  static constexpr int remembered = 1'000'000;

  const Position& position_;
  DirectChecks checks_;
  MoveList moves_;
  std::array<int, MoveList::capacity> priorities_;
  int taken_ = 0;
};

}  // namespace ply::chess
