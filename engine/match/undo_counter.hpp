#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/match/line.hpp"

namespace ply {

/// Counts, as a log grows, the take-backs that helped each person.
///
/// A take-back helps each person whose decision it removes. It helps every person if it removes a
/// drawn roll or card, which all have then seen, or if it only makes a bot choose again.
///
/// Correcting a mistyped real die is no help. An unbroken run of take-backs that returns to a roll
/// made by hand is a correction if it removes no person's decision. It is also one if it removes
/// only the decisions made with that roll, and another outcome is then entered.
class UndoCounter {
 public:
  /// `people` are the seats without a bot. Only those in `playing`, the seats that are in the game
  /// at the position returned to, can be helped.
  void count_take_back(std::span<const Step> removed, SeatSet people, SeatSet playing);

  /// Must be told of every entry that is not a take-back.
  void count_step(const Entry& entry);

  int undos(Seat seat) const { return undos_[seat]; }

  /// True if any take-back removed an outcome that came from the dice key.
  bool has_undone_draw() const { return has_undone_draw_; }

 private:
  using Counts = std::array<int, max_seats>;

  /// What the latest run of take-backs has removed. It is read from the last step to the first, and
  /// outcomes of chance that follow each other are one roll.
  struct Run {
    void add_earlier(const Step& step, bool is_decision);

    Counts undos_before{};
    bool has_decision = false;
    bool has_decision_after_roll = false;       ///< After the earliest roll so far.
    bool has_decision_after_next_roll = false;  ///< After the roll that followed that one.
    /// The outcomes of the roll at which the run stands, the first last. Empty at any other step.
    std::vector<Entry> roll{};
  };

  Counts undos_{};
  Run run_{};
  bool is_in_run_ = false;
  /// The outcomes of a roll that is being entered again, the next last. A different one makes the
  /// latest run a correction.
  std::vector<Entry> roll_to_correct_{};
  bool has_undone_draw_ = false;
};

}  // namespace ply
