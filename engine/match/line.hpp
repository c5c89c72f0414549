#pragma once

#include <boost/describe/class.hpp>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/match/clocks.hpp"
#include "engine/match/record.hpp"
#include "engine/position/any_position.hpp"

namespace ply {

/// The event of an ending or a take-back, which every game has.
struct SeatEvent {
  std::string_view type{};
  Seat seat = 0;
};
BOOST_DESCRIBE_STRUCT(SeatEvent, (), (seat))

/// An entry that has not been taken back.
struct Step {
  Entry entry{};
  bool is_forced = false;          ///< True for the only legal move, in a game with chance.
  std::optional<Clocks> clocks{};  ///< After the entry.
  std::optional<Ending> ending{};  ///< Set if the entry is an ending and not a move.
};

/// A line of play: the steps that lead from the start to the present position. It is a match's log
/// without the take-backs and without the entries that they took back.
class Line {
 public:
  Line(std::unique_ptr<AnyPosition> start, int seats, bool has_chance,
       std::optional<Clocks> start_clocks);

  int seat_count() const { return seats_; }
  const std::vector<Step>& steps() const { return steps_; }
  std::size_t plies() const { return steps_.size(); }

  /// How many of the steps are chance's.
  int chance_steps() const { return chance_steps_; }

  const AnyPosition& position() const { return *position_; }

  /// Empty in a match without a clock.
  std::optional<Clocks> clocks() const;

  // These two take all endings into account. The position itself knows only of departures.
  Turn turn() const;
  std::optional<Result> result() const;

  /// The seats that are still in the game, which are none once it is over.
  SeatSet playing() const;

  /// Refuses an ending that is not allowed in this position.
  Expected<void> check(const Ending& ending) const;

  /// The result that the ending would give in this position. Empty if it is refused, or if others
  /// would play on.
  std::optional<Result> result_after(const Ending& ending) const;

  /// Plays a move or an ending, and returns the entry with canonical text.
  Expected<Entry> extend(const Entry& entry, JsonArray* events);

  /// Keeps the first `plies` steps.
  void cut_to(std::size_t plies);

  /// A line of the first `plies` steps.
  Line first(std::size_t plies) const;

 private:
  /// A copy of the position is kept this often, so going back replays at most this many steps.
  static constexpr std::size_t steps_between_checkpoints = 32;

  /// Returns the canonical text of the step's entry.
  Expected<std::string> apply(const Step& step, JsonArray* events);

  int seats_;
  bool has_chance_;
  std::optional<Clocks> start_clocks_;
  std::vector<std::shared_ptr<const AnyPosition>> checkpoints_;
  std::unique_ptr<AnyPosition> position_;
  std::vector<Step> steps_;
  int chance_steps_ = 0;
  std::optional<Result> declared_result_;  ///< The result of an ending other than a departure.
};

}  // namespace ply
