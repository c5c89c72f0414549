#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "games/gomoku/bot.hpp"

namespace ply::gomoku {

/// The settings that a Gomocup manager has sent with INFO. Times are in milliseconds.
struct GomocupLimits {
  int rule = 0;
  std::int64_t turn = 5'000;
  std::int64_t match = 0;  ///< 0 means no limit.
  std::optional<std::int64_t> left{};
  std::int64_t memory_bytes = 0;  ///< 0 means no limit.

  /// Yixin-Board's dialect has no continuous game, and gives that rule's number to renju.
  bool speaks_yixin = false;
  // These limits come from Yixin-Board, and apply only if they are positive.
  std::int64_t nodes = 0;
  std::int64_t plies = 0;
  std::int64_t table_kilobytes = 0;

  Variant variant() const;
  bool asks_for_continuous_game() const;

  /// The time for the next move, less a margin for the delay of the pipes.
  int thinking_time() const;

  /// The largest table that the memory allows and the time can fill.
  std::size_t table_bytes() const;
};

/// Runs the top level under a manager's limits. It keeps its transposition table until the board's
/// size, the rule or the table's size changes.
class GomocupPlayer {
 public:
  explicit GomocupPlayer(Clock clock)
      : clock_(clock), random_(static_cast<std::uint64_t>(clock() * 1000)) {}

  GomocupLimits limits;

  /// Returns the next move, which is the best so far if `is_interrupted` returns true. `share` is
  /// the number of moves that must fit into one turn.
  Move choose(const State& state, const std::function<bool()>& is_interrupted, int share = 1);

  void clear_table() { bot_.reset(); }

 private:
  Clock clock_;
  Random random_;
  std::optional<Rules> rules_;
  std::optional<Bot> bot_;
  std::size_t table_bytes_ = 0;
};

}  // namespace ply::gomoku
