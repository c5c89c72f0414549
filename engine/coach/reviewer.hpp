#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/coach/finding.hpp"
#include "engine/match/line.hpp"

namespace ply {

/// A review that can be continued. The game must have a coach.
///
/// In a game of two without chance, each position is searched once for both moves that it lies
/// between. The searches go from the last position to the first, so that each finds the later ones
/// in the coach's table. Each further pass has more nodes, and takes only the moves whose grade is
/// still in doubt. Only nodes limit it, so it is the same on any machine.
class Reviewer {
 public:
  /// Reviews the steps that follow `first` to `last` plies. There is none after the line's last
  /// ply, whose finding judges only the position.
  Reviewer(const Line& line, std::size_t first, std::size_t last);
  explicit Reviewer(const Line& line) : Reviewer(line, 0, line.plies()) {}

  bool is_done() const { return pass_ > last_pass; }
  /// A rough share of the work that is done, in per cent.
  int progress() const;
  /// Makes the next search, and returns its nodes. The review must not be done.
  std::int64_t step();

  /// The plies whose findings are new or have changed since the last call.
  std::vector<std::size_t> take_changes();
  /// `plies` must have been among the changes.
  const Finding& finding(std::size_t plies) const { return stops_[plies - first_].finding; }

 private:
  /// Passes before this one search. This one extends the lines of the mistakes.
  static constexpr int last_pass = 3;

  /// A position of the game, and the step that follows it.
  struct Stop {
    std::unique_ptr<AnyPosition> position{};
    std::optional<Step> step{};
    std::optional<AnyAssessment> searched{};  ///< The best move that a search from here has found.
    /// `searched`, or the move of the game where the searches after it find that better.
    std::optional<AnyAssessment> best{};
    std::optional<AnyAssessment> played{};
    int passes = 0;  ///< One more than the number of the pass that found `searched`.
    Finding finding{};
    bool has_changed = false;
  };

  bool is_graded(const Stop& stop) const;
  std::int64_t nodes_in_pass(int pass) const;
  bool is_in_doubt(std::size_t index) const;
  /// The stop that the current pass must search before it can leave `next_` behind, if any.
  std::optional<std::size_t> due_search() const;
  std::int64_t search(std::size_t index);
  std::int64_t evaluate(Stop& stop);
  void compare(std::size_t index);
  void judge(Stop& stop, std::int64_t nodes_for_lines);

  std::size_t first_;
  std::size_t count_;  ///< The stops that get a finding. One more may follow them.
  std::vector<Stop> stops_;
  std::optional<Result> result_;
  CoachTraits traits_;
  bool has_chance_ = false;
  std::int64_t first_nodes_;
  int pass_ = 0;
  std::size_t next_;  ///< The pass has yet to deal with the stops before this one.
};

/// The findings for every ply of the line, and for its end.
std::vector<Finding> review_line(const Line& line);

/// The finding for the step that follows `plies` steps, from a review of that step alone.
Finding review_step(const Line& line, std::size_t plies);

}  // namespace ply
