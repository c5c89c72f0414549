#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/coach/advice.hpp"

// The value of every move of a position. The game must have a coach, and it must be a seat's turn.

namespace ply {

struct Analysis {
  Seat seat = 0;
  std::vector<Advice> moves{};  ///< Every listed move and the best move, with the best first.
  bool is_final = false;        ///< True if a larger budget would give the same result.
};

/// An analysis that can be continued. It works in rounds, each with twice the nodes of the last. A
/// round has two steps with the same number of nodes: a search for the best move, and then a search
/// of each unproven move.
class Analyser {
 public:
  explicit Analyser(const AnyPosition& position);

  /// False if the result is final, or `budget` is too small for another round.
  bool can_step(const Budget& budget) const;
  /// True if the analysis is worth continuing until it is final, however long a step takes.
  bool can_solve() const { return can_solve_; }
  bool is_final() const { return is_final_; }
  /// Returns true if the step ended a round.
  bool step(Budget& budget);
  /// The result of the rounds so far. At least one must have ended.
  Analysis result() const;

 private:
  /// The moves about which a longer search has more to say.
  std::ptrdiff_t unsettled_moves() const;
  void search_each_move(Budget& budget);
  void sort_below(const AnyAssessment& best);

  std::unique_ptr<AnyPosition> position_;
  CoachTraits traits_;
  bool can_solve_;
  std::vector<AnyAssessment> moves_;
  std::optional<AnyAssessment> best_;  ///< Set between the two steps of a round.
  std::int64_t step_nodes_;
  std::int64_t used_in_round_ = 0;
  bool is_first_round_ = true;
  bool is_final_ = false;
};

/// Runs as many rounds as `budget` allows, and at least one.
Analysis analyse(const AnyPosition& position, Budget& budget);

}  // namespace ply
