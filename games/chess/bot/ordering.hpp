#pragma once

#include <array>
#include <bit>

#include "games/chess/board/generator.hpp"
#include "games/chess/bot/history.hpp"
#include "games/chess/bot/swap_off.hpp"

namespace ply::chess {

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

/// Hands out moves by priority. It does not sort, because a search seldom wants more than a few.
class MoveQueue {
 public:
  static constexpr int highest = 32'767;

  bool empty() const { return size_ == 0; }

  void add(BoardMove move, int priority) {
    entries_[size_++] = priority * 65'536 + std::bit_cast<std::uint16_t>(move);
  }

  BoardMove take() {
    int best = entries_[0];
    int place = 0;
    for (int index = 1; index < size_; ++index) {
      place = entries_[index] > best ? index : place;
      best = std::max(best, entries_[index]);
    }
    entries_[place] = entries_[--size_];
    return std::bit_cast<BoardMove>(static_cast<std::uint16_t>(best));
  }

 private:
  std::array<int, MoveList::capacity> entries_;  ///< The priority in the high half, over the move.
  int size_ = 0;
};

/// Hands out moves, the likeliest first: the table's, captures that lose nothing, the killer, quiet
/// moves by their history, and losing captures. No stage is prepared before it is reached.
class MovePicker {
 public:
  struct Hints {
    BoardMove remembered{};  ///< It must be legal.
    BoardMove killer{};
    Lead lead{};
  };

  /// In check, quiet moves are handed out whether they are wanted or not.
  MovePicker(const Position& position, const History& history, const Hints& hints,
             bool wants_quiet_moves)
      : position_(position),
        history_(history),
        hints_(hints),
        checks_(position),
        wants_quiet_moves_(wants_quiet_moves || position.is_check()) {}

  const DirectChecks& checks() const { return checks_; }

  /// No move once all have been handed out.
  BoardMove next() {
    if (stage_ == Stage::remembered) {
      stage_ = Stage::unlisted;
      const BoardMove move = hints_.remembered;
      if (move && (wants_quiet_moves_ || !is_quiet(position_, move))) return move;
    }
    if (stage_ == Stage::unlisted) list_moves();
    while (stage_ == Stage::captures && !queue_.empty()) {
      const BoardMove move = queue_.take();
      if (gains_at_least(position_, move, 0)) return move;
      losing_.add(move);
    }
    if (stage_ == Stage::captures) rank_quiet_moves();
    if (wants_quiet_moves_ && !queue_.empty()) return queue_.take();
    stage_ = Stage::losing;
    return losing_taken_ < losing_.size() ? losing_[losing_taken_++] : BoardMove{};
  }

  /// Whether the move that was last handed out is a capture that loses material.
  bool is_losing() const { return stage_ == Stage::losing; }

  /// Drops the quiet moves that are left.
  void skip_quiet_moves() { wants_quiet_moves_ = false; }

 private:
  enum class Stage : std::uint8_t { remembered, unlisted, captures, quiet_moves, losing };

  static constexpr int check_bonus = 3'000;

  void list_moves() {
    stage_ = Stage::captures;
    for (const BoardMove move :
         wants_quiet_moves_ ? legal_moves(position_) : forcing_moves(position_)) {
      if (move == hints_.remembered) continue;
      if (is_quiet(position_, move)) {
        quiet_.add(move);
        continue;
      }
      const int gain = rough_worth[position_.victim(move)] + rough_worth[move.promoted()];
      queue_.add(move, 8 * gain + history_.of(position_, move, hints_.lead) / 16 -
                           25 * position_.at(move.from()));
    }
  }

  void rank_quiet_moves() {
    stage_ = Stage::quiet_moves;
    if (!wants_quiet_moves_) return;
    for (const BoardMove move : quiet_) {
      const int promise = history_.of_quiet(position_, move, hints_.lead) / 4 +
                          (checks_.include(position_, move) ? check_bonus : 0);
      queue_.add(move, move == hints_.killer ? MoveQueue::highest : promise);
    }
  }

  const Position& position_;
  const History& history_;
  Hints hints_;
  DirectChecks checks_;
  bool wants_quiet_moves_;
  Stage stage_ = Stage::remembered;
  MoveQueue queue_;
  MoveList quiet_;
  MoveList losing_;
  int losing_taken_ = 0;
};

}  // namespace ply::chess
