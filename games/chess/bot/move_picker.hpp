#pragma once

#include <array>
#include <bit>

#include "games/chess/board/generator.hpp"
#include "games/chess/bot/history.hpp"
#include "games/chess/bot/static_exchange.hpp"

namespace ply::chess {

/// The squares from which each kind of piece would check the enemy king.
class DirectChecks {
 public:
  explicit DirectChecks(const Position& position) {
    const Square target = position.king_of(position.opponent());
    const Bitboard diagonals = bishop_attacks(target, position.occupied());
    const Bitboard straights = rook_attacks(target, position.occupied());
    squares_ = {pawn_attacks(position.opponent(), square_bit(target)),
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

/// A priority queue of moves. It does not sort, because a search seldom takes more than a few.
class MoveQueue {
 public:
  static constexpr int highest = 32'767;

  bool empty() const { return size_ == 0; }

  void add(BoardMove move, int priority) {
    entries_[size_++] = priority * 65'536 + std::bit_cast<std::uint16_t>(move);
  }

  BoardMove take() {
    int best = entries_[0];
    int slot = 0;
    for (int index = 1; index < size_; ++index) {
      slot = entries_[index] > best ? index : slot;
      best = std::max(best, entries_[index]);
    }
    entries_[slot] = entries_[--size_];
    return std::bit_cast<BoardMove>(static_cast<std::uint16_t>(best));
  }

 private:
  /// Each entry has the priority in its high half and the move in its low half.
  std::array<int, MoveList::capacity> entries_;
  int size_ = 0;
};

/// Returns moves in the order to try them: the hash move, captures that lose nothing, the killer,
/// quiet moves by their history, and losing captures. Each stage is generated only when it is
/// reached.
class MovePicker {
 public:
  struct Hints {
    BoardMove hash_move{};  ///< The transposition table's move. It must be legal.
    BoardMove killer{};
    PreviousMoves previous{};
  };

  /// In check, quiet moves are returned even if `wants_quiet_moves` is false.
  MovePicker(const Position& position, const History& history, const Hints& hints,
             bool wants_quiet_moves)
      : position_(position),
        history_(history),
        hints_(hints),
        checks_(position),
        wants_quiet_moves_(wants_quiet_moves || position.is_check()) {}

  const DirectChecks& checks() const { return checks_; }

  /// Returns `BoardMove{}` when no move is left.
  BoardMove next() {
    if (stage_ == Stage::hash_move) {
      stage_ = Stage::unlisted;
      const BoardMove move = hints_.hash_move;
      if (move && (wants_quiet_moves_ || !is_quiet(position_, move))) return move;
    }
    if (stage_ == Stage::unlisted) list_moves();
    while (stage_ == Stage::captures && !queue_.empty()) {
      const BoardMove move = queue_.take();
      if (see_at_least(position_, move, 0)) return move;
      losing_.add(move);
    }
    if (stage_ == Stage::captures) rank_quiet_moves();
    if (wants_quiet_moves_ && !queue_.empty()) return queue_.take();
    stage_ = Stage::losing;
    return losing_taken_ < losing_.size() ? losing_[losing_taken_++] : BoardMove{};
  }

  /// True if the last move returned is a capture that loses material.
  bool is_losing() const { return stage_ == Stage::losing; }

  /// Drops the quiet moves that are left.
  void skip_quiet_moves() { wants_quiet_moves_ = false; }

 private:
  enum class Stage : std::uint8_t { hash_move, unlisted, captures, quiet_moves, losing };

  static constexpr int check_bonus = 3'000;

  void list_moves() {
    stage_ = Stage::captures;
    for (const BoardMove move :
         wants_quiet_moves_ ? legal_moves(position_) : tactical_moves(position_)) {
      if (move == hints_.hash_move) continue;
      if (is_quiet(position_, move)) {
        quiet_.add(move);
        continue;
      }
      const int gain = piece_values[position_.victim(move)] + piece_values[move.promoted()];
      queue_.add(move, 8 * gain + history_.of(position_, move, hints_.previous) / 16 -
                           25 * position_.at(move.from()));
    }
  }

  void rank_quiet_moves() {
    stage_ = Stage::quiet_moves;
    if (!wants_quiet_moves_) return;
    for (const BoardMove move : quiet_) {
      const int priority = history_.of_quiet(position_, move, hints_.previous) / 4 +
                           (checks_.include(position_, move) ? check_bonus : 0);
      queue_.add(move, move == hints_.killer ? MoveQueue::highest : priority);
    }
  }

  const Position& position_;
  const History& history_;
  Hints hints_;
  DirectChecks checks_;
  bool wants_quiet_moves_;
  Stage stage_ = Stage::hash_move;
  MoveQueue queue_;
  MoveList quiet_;
  MoveList losing_;
  int losing_taken_ = 0;
};

}  // namespace ply::chess
